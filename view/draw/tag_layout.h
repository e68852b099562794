// Finds room for names, dimensions and other tags, so that none covers another.
#pragma once

#include "model/scene/scene.h"
#include "view/draw/appearance.h"

#include <unordered_map>

namespace mw {

struct Tag {
    std::string text;
    /// Where its middle would best be.
    Vec2 at;
    Colour colour;
    /// For a dimension that a click opens, which is drawn as a button.
    std::optional<NumberRef> number;
    Id owner;
};

/// What the tags of one picture pass on to those of the next, and to the pointer.
class TagMemory {
public:
    struct Button {
        NumberRef number;
        Box box;
    };

    /// Tags slide while the time changes. While it stands they go straight to their places, and stay there.
    void begin_frame(double time);

    /// Of the last frame, in the world.
    std::vector<Button> buttons;
    /// The one under the pointer.
    std::optional<NumberRef> lit;

private:
    friend void draw_tags(DrawList&, std::span<const Tag>, const Scene&, const Appearance&);

    /// How far each was from its best place, in pixels.
    std::unordered_map<uint64_t, Vec2> last_;
    std::unordered_map<uint64_t, Vec2> next_;
    /// How many each object has had in this frame.
    std::unordered_map<Id, uint32_t> counts_;
    double time_ = 0;
    bool is_moving_ = false;
};

/// Clear of each other and of the text that the list has, and of joints if they can be. One that is pushed far gets a
/// line to its place, and one that finds no room nearby is left out.
void draw_tags(DrawList& list, std::span<const Tag> tags, const Scene& scene, const Appearance& appearance);

} // namespace mw
