// A group of parts at one moment, as a load sees it.
#pragma once

#include "model/core/id.h"
#include "model/solver/coordinates.h"

#include <functional>
#include <span>

namespace mw {

/// Counts the turns of the line from `a` to `b`, so that a part's angle never wraps.
struct Winding {
    Id part;
    Point a;
    Point b;
    Vec2 last;
    double turns = 0;

    void update(const Vector& q) {
        const Vec2 now = offset_between(a, b, q);
        // atan2 jumps where y changes sign on the side of negative x.
        if (std::signbit(now.y) != std::signbit(last.y)) [[unlikely]]
            turns += std::round((angle_of(last) - angle_of(now)) / (2 * pi));
        last = now;
    }
    double angle() const { return angle_of(last) + 2 * pi * turns; }
};

struct Instant;
/// Reads a position or a speed for a formula. It never changes.
using Sensor = std::function<double(const Instant&)>;

struct Instant {
    const Vector& q;
    const Vector& v;
    double t = 0;
    /// As of the last step, in the order of their parts.
    std::span<const Winding> windings;
    std::span<const Sensor> sensors;

    Instant moving_at(const Vector& velocities) const { return {q, velocities, t, windings, sensors}; }
};

} // namespace mw
