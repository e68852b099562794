// Where the mass of a link, plate or gear is.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Null for other kinds.
const Bulk* bulk_of(const Object& object);
Bulk* bulk_of(Object& object);

/// The body's bulk with its centre and inertia filled in. A uniform link is a thin rod between its ends, a plate is a
/// sheet over the convex hull of its joints, a gear is a disc of its pitch radius, and a ring is a hoop.
Bulk resolved_bulk(const Scene& scene, const Object& body);

} // namespace mw
