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

/// What a drag gives while it goes on.
Outcome named_preview(Scene scene, std::string name, bool keeps_shape = false);

/// Moves a joint or part with every length kept.
std::unique_ptr<Drag> moving_drag(const ToolContext& context, Id part, Vec2 from);
/// Moves the joints of these objects together, and changes the links that reach them from elsewhere.
std::unique_ptr<Drag> reshaping_drag(const ToolContext& context, std::vector<Id> objects, Vec2 from);
/// Poses a figure by a joint or a bone.
std::unique_ptr<Drag> posing_drag(const ToolContext& context, Id part, Vec2 from);
} // namespace mw
