// Changes to one size or place of a mechanism that keep the others, its assembly and its drivers' positions.
// Each throws Unmet if the mechanism cannot follow.
#pragma once

#include "model/edit/body_shapes.h"

namespace mw {

void resize_body(Scene& scene, Id body, const JointSpan& span, double size);

/// Takes fixed joints along a path, which gives their places at each share of the way. A body between two of them
/// stretches. Throws Error if that would take gears or racks out of mesh.
void move_ground(Scene& scene, const std::function<JointMoves(double share)>& path);
/// Straight there. Gears on it leave their meshes, and enter any that fit the new place.
void move_pivot(Scene& scene, JointRef pivot, Vec2 target);

/// For an edit that resizes gears and moves their centres, and would stretch the linkage on them.
void regear(Scene& scene, const std::function<void(Scene&)>& edit);

} // namespace mw
