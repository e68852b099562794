// Measures a mechanism between the samples of its sweep, by running it there again.
#pragma once

#include "model/analysis/columns.h"
#include "model/analysis/sweep.h"

namespace mw {

/// Fills `sweep.between` where a speed or a force jumps or bends sharply, so that the time of a jump is known to a
/// ten-thousandth of a step. It takes at most twice as many measurements as the sweep has.
void refine(Sweep& sweep, const Scene& scene, const Progress& progress = {});

/// At each of these times, which must be in order.
std::vector<Moment> moments_at(const Scene& scene, std::span<const double> times);

/// Each time in the sweep that the column comes to one of `levels`, which must be in order. A level that it jumps over
/// does not count, nor does the end of a cycle, which is its start.
std::vector<Moment> moments_where(const Scene& scene, const Sweep& sweep, const Column& column,
                                  std::span<const double> levels);

} // namespace mw
