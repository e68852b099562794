// Edits to the targets of hands and feet. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/edit/clips.h"

namespace mw {

/// It bends the way that the limb seems to, and is planted if the joint is in the lowest quarter of the figure. It
/// takes the place of a pin, and is switched on in the clips that do not move its limb.
Ref<LimbTarget> add_limb_target(Scene& scene, JointRef joint);

/// The values that switch on every target, for a new clip.
ChannelValues targets_switched_on(const Scene& scene);

/// The target, with a blend above zero, whose chain has this bone or ends at this joint.
Ref<LimbTarget> target_moving(const Scene& scene, Id bone_or_joint);

/// The place that a target has at its last key before `time`, as it must be keyed at `time` to stay there. Empty if it
/// has no such key.
ChannelValues place_held(const Scene& scene, const Clip& clip, Ref<LimbTarget> target, double time);

/// The planted targets that move along the floor between two keys, where the foot is down at both. One that is never
/// lifted is left out.
std::vector<Id> sliding_targets(const Scene& scene, const Clip& clip);

/// Gives each of those one place for as long as it is down.
void stop_sliding(const Scene& scene, Clip& clip);

} // namespace mw
