// Leaves out the points of a line that hardly bend it.
#pragma once

#include "model/core/plane.h"

#include <span>
#include <vector>

namespace mw {

/// By Douglas and Peucker's method: no point that is left out lies farther than `tolerance` from the rest's line. The
/// first and the last stay, so it serves for a polygon too.
std::vector<Vec2> thinned(std::span<const Vec2> points, double tolerance);

} // namespace mw
