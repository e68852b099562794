// Shows a kit in three dimensions. A drag turns it, the wheel zooms, and a click picks a part.
#pragma once

#include "model/sim/simulation.h"
#include "view/kit/kit_picture.h"
#include "view/widgets/painted.h"

#include <wx/timer.h>

namespace mw {

class KitPreview final : public PaintedWindow {
public:
    explicit KitPreview(wxWindow* parent);

    /// Null shows nothing. One with clashes stands still at the first of them.
    void show(std::shared_ptr<const KitModel> model);
    void select(Id part);
    void set_playing(bool playing);
    bool playing() const { return is_playing_; }
    /// From 0 to 1.
    void explode(double share);
    /// Goes back to the usual direction and size.
    void reset_sight();

    std::function<void(Id)> on_pick;

private:
    void paint(wxDC& dc) override;
    void on_mouse(wxMouseEvent& event);
    void on_key(wxKeyEvent& event);
    void turn_by(Vec2 angles);
    void advance();
    /// Null where there is none.
    const PosedSolid* solid_at(wxPoint point) const;

    std::shared_ptr<const KitModel> model_;
    std::optional<Simulation> run_;
    std::vector<PosedSolid> solids_;
    KitSight sight_;
    KitPicture picture_;
    Id selected_;
    wxTimer timer_;
    std::chrono::steady_clock::time_point last_tick_;
    double time_ = 0;
    bool is_playing_ = false;
    /// While it moves, it is drawn without smoothing if that would be slow.
    bool is_slow_ = false;
    std::optional<wxPoint> held_;
    bool has_dragged_ = false;
    std::string pointed_at_;
};

} // namespace mw
