// Keeps two points a length L apart. With d = b - a:
//
//     C = (|d|² - L²) / 2L
//     ∂C/∂a = -d / L      ∂C/∂b = d / L
//
// Most rows of a linkage are of this kind, so it is a plain struct that the system runs through with no virtual call.
#pragma once

#include "model/solver/coordinates.h"

#include <array>

namespace mw {

struct DistanceRow {
    Point a;
    Point b;
    double length = 1;

    double residual(const Vector& q) const {
        const Vec2 d = offset_between(a, b, q);
        return (dot(d, d) - length * length) / (2 * length);
    }
    std::array<Slot, 4> slots() const { return {a.x, a.x + 1, b.x, b.x + 1}; }
    /// In the order of `slots`.
    std::array<double, 4> gradient(const Vector& q) const {
        const Vec2 e = offset_between(a, b, q) * (1 / length);
        return {-e.x, -e.y, e.x, e.y};
    }
    double rate(const Vector& q, const Vector& v) const {
        return dot(offset_between(a, b, q), offset_between(a, b, v)) / length;
    }
    /// The residual's second derivative in time while the coordinates move steadily at `v`.
    double curvature(const Vector& v) const {
        const Vec2 relative = offset_between(a, b, v);
        return dot(relative, relative) / length;
    }
};

} // namespace mw
