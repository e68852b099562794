// Keeps measures and notes where they belong when the parts that they point at are moved, copied or deleted.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Those that a measure or a note uses. Any other object has none.
std::vector<Spot*> spots_of(Object& object);

/// Moves a note's text, and the spots that are on no part.
void place_remark(Object& object, const Frame& frame);
/// Leaves each spot that has lost its part where it was in `before`.
void keep_spots_in_place(const Scene& before, Scene& after);
/// For a copy that was made without the parts that its original points at: points it at those that `scene` has.
void point_as_original(const Scene& scene, Object& copy, Object original);

} // namespace mw
