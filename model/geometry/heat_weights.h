// How much each of some line segments holds each corner of a mesh, by Baran and Popović's heat equilibrium.
#pragma once

#include "model/geometry/meshing.h"

namespace mw {

/// For each segment, a weight for each point; a point's add up to 1. Each point is warmed by the segment that is
/// nearest along the mesh, and the heat spreads only through the mesh, so nothing reaches across a gap. A segment that
/// lies on no triangle gets none, unless it is the nearest to a piece of the mesh that has no other.
std::vector<std::vector<double>> heat_weights(const EvenMesh& mesh, std::span<const std::array<Vec2, 2>> segments);

} // namespace mw
