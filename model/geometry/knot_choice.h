// Chooses a few of a line's many points, through which a spline is nearly the same line.
#pragma once

#include "model/geometry/spline.h"

namespace mw {

/// The indices of those samples, in order. Among them are the first, the corners, those in `required`, and the last of
/// an open line. No two neighbours among the samples may be in one place, and only the samples are held to `tolerance`.
std::vector<size_t> choose_knots(std::span<const Knot> samples, bool closed, double tolerance,
                                 std::vector<size_t> required = {});

} // namespace mw
