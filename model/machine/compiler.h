// Compiles a scene's parts into blueprints, one for each group of parts that can affect one another.
#pragma once

#include "model/parts/base/joint_moves.h"
#include "model/scene/scene.h"
#include "model/solver/blueprint.h"

namespace mw {

/// The objects that move together, in groups. Fixed joints connect nothing, and belong to no group.
std::vector<std::vector<Id>> find_islands(const Scene& scene);

/// The constants of rows that hold a pose, as those of meshes do, are those of the scene's pose. A body that is in
/// `shapes` holds its joints as they lie there, and not as they do in that pose.
Blueprint compile(const Scene& scene, std::span<const Id> members, const std::map<Id, JointMoves>& shapes = {});

} // namespace mw
