// Cuts slices out of pictures, and cuts them again when an outline has changed. Each function may throw Error.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Moves what lies inside `outline`, which is in the world, out of a picture and into a new one in the same place. With
/// a bone, the two overlap in a disc at its first joint, as wide as the limb is there. If the outline holds all of the
/// picture, that itself is returned.
Ref<Picture> cut_slice(Scene& scene, Ref<Picture> source, const std::vector<Vec2>& outline, Ref<Bone> bone = {});

/// The cut that made a picture, or nothing.
Ref<Cut> cut_of(const Scene& scene, Id slice);

/// After a cut has changed: makes all the slices of its original anew, and what is left of that.
void cut_again(Scene& scene, Ref<Cut> changed);

/// For a picture that gets other pixels: no cut will change them again.
void forget_cuts(Scene& scene, Id picture);

} // namespace mw
