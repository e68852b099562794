// The larger and the smaller of two numbers, for keeping the worst case of many. std::max and std::min drop a NaN, so
// that a check on their result would pass; these keep it.
#pragma once

#include <cmath>

namespace mw::test {

inline double larger(double a, double b) {
    return std::isnan(a) || a > b ? a : b;
}

inline double smaller(double a, double b) {
    return std::isnan(a) || a < b ? a : b;
}

} // namespace mw::test
