// Edits to the tree of bones. They are made at rest: no picture moves there, and every bone keeps its bend and its
// keys. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Nothing for the top of a tree.
Ref<Bone> parent_bone(const Scene& scene, Ref<Bone> bone);

/// The bone stays where it is. With nothing, it becomes the top of a tree of its own.
void set_parent(Scene& scene, Ref<Bone> bone, Ref<Bone> parent);

/// Makes `bone` the parent of those of these that are bones, and binds those that are layers to it. It may be nothing.
void hang_on(Scene& scene, std::span<const Id> objects, Ref<Bone> bone);

/// In the middle. The new bone is the far half, and takes the children and the pictures that lie there.
Ref<Bone> split_bone(Scene& scene, Ref<Bone> bone);

/// A new parent for it: across the gap from its present one, as a collar bone is, or else out of its first quarter.
Ref<Bone> insert_bone(Scene& scene, Ref<Bone> bone);

/// Removes it, and gives its pictures and children to its parent. A parent that it merely continued takes its length
/// too.
void dissolve_bone(Scene& scene, Ref<Bone> bone);

} // namespace mw
