// Integrates a function that may swing many times, or have kinks and jumps, to about rounding error.
#pragma once

#include <functional>

namespace mw {

struct Integral {
    double value = 0;
    /// False where the function changes too often to be followed: more than about 2,000 swings.
    bool is_sure = true;
};

Integral integrate(const std::function<double(double)>& function, double from, double to);

} // namespace mw
