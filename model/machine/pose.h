// Where everything in a scene is at one moment.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct Layout;

struct Placement {
    /// Of a joint.
    Vec2 position;
    /// Of a body, unwrapped. In its place a rope has its slack, which the joints and wheels do not tell.
    double angle = 0;

    bool operator==(const Placement&) const = default;
};

/// One placement for each object, in the scene's order.
using Pose = std::vector<Placement>;

/// The pose that a scene is saved in.
Pose pose_of(const Scene& scene);
/// Notes the slack of the ropes in an island whose coordinates are `q`.
void note_slack(const Scene& scene, const Layout& layout, const std::vector<double>& q, Pose& pose);
/// Moves the scene's joints and wheels to `pose`.
void adopt(Scene& scene, const Pose& pose);
/// Moves the joints and wheels that `posed` has too to where they are there.
void take_pose(Scene& scene, const Scene& posed);

} // namespace mw
