// Assembles a mechanism again after a small change to the shapes of its parts or the places of its pivots.
#pragma once

#include "model/parts/base/joint_moves.h"
#include "model/scene/scene.h"

namespace mw {

/// What a scene cannot hold until it is assembled again, since it has shapes only as the places of shared joints.
struct Redesign {
    /// The new places of fixed joints.
    JointMoves ground;
    /// For each body that changes, the places of all its joints, in any frame.
    std::map<Id, JointMoves> shapes;
};

struct Refit {
    bool is_assembled = true;
    /// If it is not.
    std::vector<Id> at_fault;
    /// The most that any bar has turned.
    double turn = 0;
};

enum class Drivers { hold, give_way };

/// Moves the scene to the nearest pose that fits the redesign and its stored lengths. Other bodies keep their shapes.
/// The scene is of no use if that fails.
Refit refit(Scene& scene, const Redesign& redesign, Drivers drivers);

} // namespace mw
