// The things that a drag with the select or reshape tool can do. The tool chooses one when the pointer starts to move.
#pragma once

#include "view/tools/tool.h"

namespace mw {

class Drag {
public:
    virtual ~Drag() = default;
    /// A preview for the pointer at `at`, named for the undo step that it would be.
    virtual Outcome follow(const ToolContext& context, Vec2 at) = 0;
    /// What the dragged joint would be merged with.
    Id lit;
};

/// Moves a joint or part with every length kept.
std::unique_ptr<Drag> moving_drag(const ToolContext& context, Id part, Vec2 from);
/// Moves the joints of these objects together, and changes the links that reach them from elsewhere.
std::unique_ptr<Drag> reshaping_drag(const ToolContext& context, std::vector<Id> objects, Vec2 from);
/// Poses a figure by a joint or a bone.
std::unique_ptr<Drag> posing_drag(const ToolContext& context, Id part, Vec2 from);
/// Aims and sizes a force by its arrow's tip.
std::unique_ptr<Drag> force_drag(Id force);

/// Where a selected picture can be taken hold of.
struct PictureHandles {
    enum class Grip { none, body, corner, turn, flip };

    PictureHandles(const Scene& scene, const Picture& picture, double pixel);
    Grip grip_at(Vec2 at) const;
    void draw(DrawList& list) const;

    std::array<Vec2, 4> corners;
    Vec2 turn;
    Vec2 flip;
    double pixel;
};

std::unique_ptr<Drag> picture_drag(Id picture, PictureHandles::Grip grip, Vec2 from);

} // namespace mw
