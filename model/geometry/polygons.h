// Polygons, given by their corners: what they contain, and their hulls.
#pragma once

#include "model/core/plane.h"

namespace mw {

/// Even-odd rule.
bool polygon_contains(std::span<const Vec2> polygon, Vec2 point);
/// Counter-clockwise, without points that lie along an edge.
std::vector<Vec2> convex_hull(std::vector<Vec2> points);
/// The outline at `radius` around the convex hull of `points`.
std::vector<Vec2> rounded_hull(std::vector<Vec2> points, double radius);
/// The same points, given in `frame`, in the world.
std::vector<Vec2> placed(std::vector<Vec2> points, const Frame& frame);

} // namespace mw
