// What makes a pasted or duplicated part take its place: its ties to the rest, and its layer.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Inserts parts that were extracted from `home`, an earlier or the present state of this same scene. A picture stays
/// bound to a part that was not copied, and the copies have the keys of their originals and lie above them. Returns the
/// new ids.
std::vector<Id> insert_copies(Scene& scene, const Scene& home, const Scene& fragment, Vec2 offset);

/// Inserts parts from another scene, above all that is there. Their followers follow nothing, since ids mean other
/// parts here. Returns the new ids.
std::vector<Id> insert_strangers(Scene& scene, Scene fragment, Vec2 offset);

/// `fresh` with the locked parts of `old`, and under it the pictures that `is_own` accepts, unbound where they are at
/// rest.
Scene with_keepsakes(Scene fresh, const Scene& old, const std::function<bool(const Picture&)>& is_own);

} // namespace mw
