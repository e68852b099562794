// Moves, turns and mirrors objects where they are. It leaves a valid scene valid, or throws Error.
#pragma once

#include "model/edit/isometry.h"

namespace mw {

/// All that has a place, but for scenery: the locked pictures that are bound to nothing.
std::vector<Id> whole_mechanism(const Scene& scene);

/// Takes along their joints, the parts between those, and what acts on them. The parts that join them to the rest
/// follow with their lengths kept. If they cannot, and a free joint is moved, they change shape; those are returned.
std::vector<Id> move_objects(Scene& scene, std::span<const Id> ids, const Isometry& how);

} // namespace mw
