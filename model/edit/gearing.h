// Edits that bring gears into mesh and keep them there. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/edit/gear_trains.h"

namespace mw {

inline constexpr int fewest_teeth = 6;

/// A gear of the scene's module, weighing what a plastic one would.
GearRef add_gear(Scene& scene, JointRef centre, int teeth, bool internal);

/// Meshes a gear with those whose pitch circles are within `reach` of touching its own, inside or outside, by moving
/// whichever centre is free to move. A new gear's teeth may change to fit. Between a sun and its ring it becomes a
/// planet, free to orbit and spaced so that its teeth fit both.
void snap_into_mesh(Scene& scene, GearRef gear, double reach, bool is_new);

/// Moves a joint with the gears on it: out of their meshes, and into any that are within `reach` of the new place.
void move_axle(Scene& scene, JointRef joint, Vec2 target, double reach);

/// Keeps every mesh, by moving centres and, in a planetary set, by resizing the gears that must follow.
void set_teeth(Scene& scene, GearRef gear, int teeth);
/// For the whole train, since meshing gears must share a module.
void set_module(Scene& scene, GearRef gear, double module);

/// A rack at `at` on the guide, for the gear that is nearest to touching the guide. One of them is moved to touch.
Ref<Rack> add_rack(Scene& scene, RailRef guide, Vec2 at);

} // namespace mw
