// Compiles a scene's parts into blueprints, one for each group of parts that can affect one another.
#pragma once

#include "model/scene/scene.h"
#include "model/solver/blueprint.h"

namespace mw {

/// The objects that move together, in groups. Fixed joints connect nothing, and belong to no group.
std::vector<std::vector<Id>> find_islands(const Scene& scene);

/// The constants of rows that hold a pose, as those of meshes do, are those of the scene's pose.
Blueprint compile(const Scene& scene, std::span<const Id> members);

} // namespace mw
