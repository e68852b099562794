// Fills an area with even triangles.
#pragma once

#include "model/geometry/lattice.h"
#include "model/geometry/region.h"

namespace mw {

struct EvenMesh {
    std::vector<Vec2> points;
    /// Counter-clockwise.
    std::vector<Triangle> triangles;
};

/// Their sides are about `spacing` long. Throws Error if the area's edges touch each other.
EvenMesh even_mesh(const Region& area, double spacing);

} // namespace mw
