// Shows a card's machine on the canvas, at its true place, without touching the document. It knows nothing of wx.
#pragma once

#include "view/editor/editor.h"
#include "view/synthesis/card.h"

namespace mw {

class Preview {
public:
    explicit Preview(Editor& editor) : editor_(editor) {}

    /// The camera glides to bring the machine into view. For null, it glides back to where the user had it.
    void show(const SharedCard& card);
    /// Puts the camera back at once.
    void end();
    /// Leaves the camera to whoever has set it since.
    void forget();
    void elapse(double seconds);

    /// Null if there is none.
    const Card* card() const { return moving_ ? moving_->card().get() : nullptr; }
    /// It shows a machine, or the camera is still on its way back.
    bool is_under_way() const { return moving_ || trip_; }
    /// Adds the machine to a picture of the scene, which fades behind it.
    void draw_over(DrawList& list, DrawList scene) const;

private:
    Camera destination() const;

    Editor& editor_;
    std::optional<MovingCard> moving_;
    struct Trip {
        /// As the user had it.
        Camera home;
        /// As the last glide left it. If it is no longer so, the user has taken it over.
        Camera last;
    };
    std::optional<Trip> trip_;
};

/// The part size of a scene once a machine is in it. Only one with no joints and the usual size takes the machine's.
double part_size_with(const Scene& scene, const Scene& machine);
/// Has the camera hold all of a machine's reach.
void frame_machine(Camera& camera, const Box& reach);

} // namespace mw
