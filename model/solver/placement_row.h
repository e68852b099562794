// Carries a point p rigidly with a and b, at the place (u, w) over the base from (0, 0) to (1, 0). With d = b - a:
//
//     C = p - a - u d - w perp(d)
//     ∂C/∂a = [u-1  -w ]      ∂C/∂b = [-u   w]      ∂C/∂p = I
//             [ w   u-1]              [-w  -u]
//
// These two rows are linear. They are exact also when the three points are in a line, and have no mirror image to flip
// to. Like a distance, a placement is a plain struct for the sake of speed.
#pragma once

#include "model/solver/coordinates.h"

#include <array>

namespace mw {

struct PlacementRow {
    Point a;
    Point b;
    Point p;
    /// (u, w)
    Vec2 at;

    /// Of velocities, it gives the rows' rates.
    Vec2 residual(const Vector& q) const { return offset_between(a, p, q) - turned(at, offset_between(a, b, q)); }
    /// Of the row for x, and of that for y.
    std::array<std::array<Slot, 5>, 2> slots() const {
        return {{{a.x, a.x + 1, b.x, b.x + 1, p.x}, {a.x, a.x + 1, b.x, b.x + 1, p.x + 1}}};
    }
    /// In the order of `slots`.
    std::array<double, 10> gradient() const {
        const auto [u, w] = at;
        return {u - 1, -w, -u, w, 1, w, u - 1, -w, -u, 1};
    }
};

} // namespace mw
