// Edits that tie a figure to the mechanism scene.
#pragma once

#include "model/machine/pose.h"

namespace mw {

/// Makes a joint or bone follow `source`, with the offset at which it stays where it is now. `leading` is the
/// mechanism's pose now. It replaces what the joint or bone followed before, and unpins a joint.
Ref<Follower> follow(Scene& scene, Id target, const Scene& mechanism, const Pose& leading, Id source);

/// Changes a follower's scale or ratio and its offset with it, so that its target keeps the place that it is saved in.
void set_gain(Scene& scene, Ref<Follower> follower, double gain);

/// The joint goes to its source itself, with no offset and no scale.
void snap_onto_source(Scene& scene, Ref<Follower> follower);

/// Snaps, and moves the whole mechanism so that the middle of `path`, which its source runs along, is where the joint
/// is now. Other joints that follow go along.
void bring_mechanism(Scene& scene, Ref<Follower> follower, const Box& path);

} // namespace mw
