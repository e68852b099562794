// Natural coordinates: the x and y of each point, and the arc r·θ of each rotor.
//
// Every coordinate and every residual is a length, and every gradient is of order one, so one tolerance and one
// regularisation serve a watch and a crane. A bar needs no angle of its own, which halves the unknowns of a linkage
// and keeps trigonometry out of the inner loop.
#pragma once

#include "model/core/plane.h"

#include <cstdint>
#include <vector>

namespace mw {

using Vector = std::vector<double>;
/// A place in a system's vector of coordinates.
using Slot = uint32_t;

/// Two neighbouring slots, x and y.
struct Point {
    Slot x = 0;

    Vec2 in(const Vector& values) const { return {values[x], values[x + 1]}; }
    void set(Vector& values, Vec2 to) const {
        values[x] = to.x;
        values[x + 1] = to.y;
    }
    void add(Vector& values, Vec2 change) const { set(values, in(values) + change); }
};

/// b - a, among positions or velocities.
inline Vec2 offset_between(Point a, Point b, const Vector& values) {
    const Vec2 from = a.in(values);
    return b.in(values)-from;
}

/// Something that turns about a point and has an angle of its own, kept as the arc at its radius.
struct Rotor {
    Slot arc = 0;
    double radius = 1;
};

} // namespace mw
