// Copies that are moved, turned or mirrored, and that share the ground, or a shaft too, with what is there.
#pragma once

#include "model/edit/isometry.h"

namespace mw {

/// A copy's pivot or guide that falls on one that is there becomes that one. Returns the new objects.
std::vector<Id> copy_objects(Scene& scene, std::span<const Id> ids, const Isometry& how);

/// The one pivot of a link, plate or gear that turns about it. Nothing for any other object.
JointRef axle_of(const Scene& scene, const Object& object);
/// Of those with an axle: one that is driven before one that is not, one among `near` first, and then the smallest.
Id likeliest_shaft(const Scene& scene, std::span<const Id> near);
/// All parts that move with it.
std::vector<Id> parts_worked_by(const Scene& scene, Id shaft);

/// Adds a copy that the same shaft works, by pins that are `phase` counter-clockwise from those of the originals. The
/// copy is assembled as they would be there. `how` must leave the axle in place. Returns the new objects, or throws
/// Error.
std::vector<Id> copy_on_shaft(Scene& scene, std::span<const Id> ids, Id shaft, const Isometry& how, double phase);

} // namespace mw
