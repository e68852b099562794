// What the look of a part draws with: the list, the part in hand, and the strokes that parts share.
#pragma once

#include "model/scene/queries.h"
#include "model/scene/tooth_frames.h"
#include "view/draw/appearance.h"
#include "view/draw/palette.h"
#include "view/draw/shades.h"
#include "view/draw/tag_layout.h"

namespace mw {

class Painter {
public:
    Painter(DrawList& into, const Scene& shown, const Appearance& how);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    /// Draws the tags, over all else and clear of each other.
    ~Painter();

    DrawList& list;
    const Scene& scene;
    const Appearance& appearance;
    /// The length of a pixel, and the width of a bar.
    const double pixel;
    const double size;

    void take(const Object& object) { object_ = &object; }
    const Object& object() const { return *object_; }
    /// Only a figure has one.
    Id root() const { return root_; }
    const ToothFrames& teeth();

    Colour colour() const;
    /// For tinting by bone: it goes by its place among the bones.
    Colour colour_of_bone(Id bone) const;
    bool is_faulty() const { return appearance.faulty.contains(object_->id); }
    /// The colour that marks the part in hand as selected, lit or at fault, if any does.
    std::optional<Colour> mark() const;
    Paint paint(double opacity = 1) const;

    /// A glow around a bar, if the part is marked.
    void halo(Vec2 a, Vec2 b, double radius);
    /// A line with the ground under it.
    void hatch(Vec2 from, Vec2 to, double depth, int count);
    /// Along `path` and on for `head` beyond it, edged so that it shows over any part. `width` is in pixels.
    void bent_arrow(const std::vector<Vec2>& path, double head, double width, Colour colour);
    /// It goes as near to `at` as there is room. Those that are asked for first get the best places.
    void tag(const std::string& text, Vec2 at, Colour colour) { tag({text, at, colour}); }
    void tag(Tag wanted);
    /// A line with arrows beside `a` and `b`, `aside` to their left. Returns its middle.
    Vec2 dimension_line(Vec2 a, Vec2 b, double aside);
    /// The distance from `a` to `b`, on their left.
    void dimension(Vec2 a, Vec2 b);

private:
    const Object* object_ = nullptr;
    Id root_;
    std::optional<ToothFrames> teeth_;
    mutable std::optional<Shades> shades_;
    std::vector<Tag> tags_;
};

/// What is dragged to turn the thing that is selected.
void draw_turn_handle(DrawList& list, Vec2 at);

} // namespace mw
