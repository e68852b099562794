// Fills an area with well-shaped triangles that meet corner to corner.
#pragma once

#include "model/geometry/region.h"

#include <array>

namespace mw {

struct Triangulation {
    std::vector<Vec2> points;
    /// Counter-clockwise.
    std::vector<std::array<size_t, 3>> triangles;
    /// Those that were given, in their order and direction, with the points that had to be added on them.
    std::vector<std::vector<size_t>> loops;
};

/// A conforming Delaunay triangulation of what the loops enclose by the even-odd rule. They may not touch, and their
/// points are rounded as a Region's are. Throws Error if they do touch.
/// `inner` are further corners, which must lie well inside.
Triangulation triangulate(const std::vector<Boundary>& loops, const std::vector<Vec2>& inner = {});

} // namespace mw
