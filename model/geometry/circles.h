// Circles and arcs, as the points along them and where they cross.
#pragma once

#include "model/core/plane.h"

namespace mw {

/// From `from` through `sweep` radians, smooth at any size that fits a window.
std::vector<Vec2> arc_points(Vec2 centre, double radius, double from, double sweep);
std::vector<Vec2> circle_points(Vec2 centre, double radius, int count = 72);
/// The two points at distance `ra` from `a` and `rb` from `b`, the one left of a-to-b first; none if there are none.
std::vector<Vec2> circle_crossings(Vec2 a, double ra, Vec2 b, double rb);

} // namespace mw
