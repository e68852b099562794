// Edits to a skeleton and its pose. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// A bone from a joint to a new one at `tip`, at rest as drawn.
Ref<Bone> add_bone(Scene& scene, JointRef start, Vec2 tip);

/// Turns a scene's links into bones that point away from its fixed joints, if it is nothing but open chains with
/// pictures. Anything else is left to run as a mechanism.
void make_bones(Scene& scene);

/// These keep every length, limit and pin, and go as far as those allow.
/// The limb that ends at the joint follows it. A joint that no bone carries takes its whole tree along.
void pose_joint(Scene& scene, JointRef joint, Vec2 target);
/// Turns a bone with its children, to an angle against its rest.
void pose_bone(Scene& scene, Ref<Bone> bone, double bend);
double bend_of(const Scene& scene, Ref<Bone> bone);

void reset_pose(Scene& scene);
void set_root(Scene& scene, JointRef joint);

/// Copies a bone with all below it and their pictures, mirrored about the bone above the nearest fork, or about the
/// upright through the top of its tree. That is done at rest, and the copy then takes the mirrored pose. Returns the
/// new bones.
std::vector<Id> mirror_limb(Scene& scene, Ref<Bone> bone);

/// After bones have been removed: pins the joints that they carried to the nearest bone above that is left. With none
/// above, a bone from the same top joint takes them, or else the first of those below becomes the top.
void adopt_stranded(const Scene& before, Scene& after);

/// After joints have been moved: gives each bone the rest angle at which it is as bent as it was before.
void keep_bends(const Scene& before, Scene& after);

} // namespace mw
