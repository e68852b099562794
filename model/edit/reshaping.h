// Edits to sizes and places. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/parts/base/joint_moves.h"
#include "model/scene/scene.h"

namespace mw {

/// Brings the joints onto the constraints by the least motion. Throws Error, naming the parts, if that cannot be done.
void settle(Scene& scene);

/// Puts joints in new places and gives the links on them the lengths that this makes. Pins go along with their part,
/// and sliders stay on their guides. Pictures on bones stay where they are.
void reshape(Scene& scene, JointMoves moves);

/// Moves any joint, a fixed one too, as near to `target` as it goes with every length kept.
void carry_joint(Scene& scene, JointRef joint, Vec2 target);

/// Changes a bar's length, and lets the rest of the mechanism make room. Its pins keep their places from its first end.
void set_length(Scene& scene, RefTo<Trait::bar> bar, double length);

/// Resizes everything about the origin, linear speeds and forces too, so that the motion stays alike.
void scale_scene(Scene& scene, double factor);

} // namespace mw
