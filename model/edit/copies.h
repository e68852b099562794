// What makes a pasted or duplicated part take its place: its ties to the rest, and its layer.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Inserts parts that were extracted from `home`, an earlier or the present state of this same scene. A picture stays
/// bound to a part that was not copied, and the copies lie above their originals. Returns the new ids.
std::vector<Id> insert_copies(Scene& scene, const Scene& home, const Scene& fragment, Vec2 offset);

/// Inserts parts from another scene, above all that is there. Their followers follow nothing, since ids mean other
/// parts here. Returns the new ids.
std::vector<Id> insert_strangers(Scene& scene, Scene fragment, Vec2 offset);

} // namespace mw
