// Edits that add Geneva wheels and pawls, in sizes that fit what is there.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Its crank is the body that turns about `axle` and does not carry `centre`, or else a new link.
Ref<Geneva> add_geneva(Scene& scene, JointRef axle, JointRef centre);

/// The ratchet whose teeth are nearest to a place outside them, if there is any.
Ref<Ratchet> nearest_ratchet(const Scene& scene, Vec2 at);
/// Throws Error if it cannot work there.
Ref<Pawl> add_pawl(Scene& scene, Ref<Ratchet> ratchet, JointRef hinge);

} // namespace mw
