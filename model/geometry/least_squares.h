// Fits a few unknowns to some residuals, by Levenberg and Marquardt's method with differenced slopes.
#pragma once

#include <functional>
#include <span>
#include <vector>

namespace mw {

/// Appends the residuals at these unknowns, always as many. One that is not finite rules the place out.
using Residuals = std::function<void(std::span<const double> unknowns, std::vector<double>& residuals)>;

/// Goes downhill from `unknowns`, which should be about 1 in size, for at most `steps`. It never ends higher.
std::vector<double> least_squares(const Residuals& residuals, std::vector<double> unknowns, int steps);

} // namespace mw
