// Binds pictures to the bones that lie over them.
#pragma once

#include "model/edit/skeletons.h"

namespace mw {

/// The pictures that show and are no scenery, for a skeleton to be laid over.
std::vector<PaintedLayer> painted_layers(const Scene& scene);

/// Binds each of these pictures, without moving it, to the bone that its painted pixels are nearest to and its name
/// suits best. A group that is one piece of the body is bound as one, and so are layers that lie on each other. A
/// picture that is opaque behind a whole skeleton is a backdrop, and is locked instead. Returns those that were bound.
std::vector<Id> bind_to_nearest_bones(Scene& scene, std::span<const Id> pictures);

/// For pictures that lie where they would on the figure at rest: binds them there, so that they take up its pose.
void bind_at_rest(Scene& scene, std::span<const Id> pictures);

} // namespace mw
