// The mean and the peaks of a quantity over a sweep.
#pragma once

#include "model/analysis/columns.h"
#include "model/analysis/sweep.h"

namespace mw {

/// Of the values that are determined. If there are none, `least` is above `most` and the mean is undetermined.
struct Statistics {
    Sweep::Point least{0, infinity};
    Sweep::Point most{0, -infinity};
    /// Over time.
    double mean = undetermined;
};

Statistics statistics_of(const Column& column, const Sweep& sweep);

} // namespace mw
