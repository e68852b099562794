// Looks at parts that are valid, but unlikely to be what their file's writer meant.
#pragma once

#include "doc/format/tree.h"
#include "doc/format/warnings.h"
#include "model/scene/scene.h"

#include <map>

namespace mw {

/// Fills in the missing values that follow from other parts, and warns of values that have no effect or do not fit
/// together. `nodes` has the record of each object of the scene, which must be valid.
void review_parts(Scene& scene, const std::map<Id, const Node*>& nodes, Warnings& warnings);

/// Whether just one of its gears is a ring, so that the other can only run inside it.
bool has_one_ring(const Scene& scene, const GearMesh& mesh);

} // namespace mw
