// The constraints, written in natural coordinates: the x and y of each joint, and the arc r*angle of each gear.
//
// Every coordinate and every residual is a length, and every gradient is of order one, so one tolerance and one
// regularisation serve a watch and a crane. A bar needs no angle of its own, which halves the unknowns of a linkage
// and keeps trigonometry out of the inner loop.
#pragma once

#include "model/core/id.h"
#include "model/core/plane.h"

#include <array>
#include <cstddef>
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

/// C = (|d|² - L²) / 2L with d = b - a; the gradient is ∓d / L.
struct DistanceRow {
    Point a;
    Point b;
    double length = 1;
};

/// Two linear rows, p = a + at.x * d + at.y * perp(d). They carry p rigidly with a and b, exactly also when the three
/// are in a line, and have no mirror image to flip to.
struct PlacementRow {
    Point a;
    Point b;
    Point p;
    Vec2 at;

    Vec2 gap(const Vector& q) const { return p.in(q)-a.in(q)-turned(at, b.in(q)-a.in(q)); }
};

/// A weighted measurement of the pose. With d = b - a and e = d / |d|:
struct Term {
    enum class Measure {
        /// q[slot]
        coordinate,
        /// The angle of d, unwrapped to lie near q[slot], where the last accepted value is kept. Gradient ∓perp(d) /
        /// |d|².
        direction,
        /// (p - from) · e
        along,
        /// (p - from) · perp(e)
        across,
    };
    Measure measure = Measure::coordinate;
    double weight = 1;
    Slot slot = 0;
    Point a;
    Point b;
    Point from;
    Point p;
    /// The parts that bear its forces at a, b, from and p. Only the analysis asks.
    std::array<Id, 4> bearers;

    Term times(double factor) const {
        Term scaled = *this;
        scaled.weight *= factor;
        return scaled;
    }
    double value(const Vector& q) const;
    /// The slots that it depends on, in the order in which `gradient` writes.
    std::vector<Slot> slots() const;
    /// Returns the end of what it wrote.
    double* gradient(const Vector& q, double* out) const;
    /// Calls `visit(bearer, slot, gradient)` for each slot that it depends on.
    template <class Visit>
    void for_each_slot(const Vector& q, const Visit& visit) const {
        std::array<double, 8> values{};
        const auto count = static_cast<size_t>(gradient(q, values.data()) - values.data());
        const std::array points{a, b, from, p};
        for (size_t i = 0; i < count; ++i)
            visit(bearers[i / 2], count == 1 ? slot : static_cast<Slot>(points[i / 2].x + i % 2), values[i]);
    }
    /// The gradient times `v`.
    double rate(const Vector& q, const Vector& v) const;
    /// Its second derivative in time while the coordinates move steadily at `v`.
    double curvature(const Vector& q, const Vector& v) const;
};

/// Σ terms = target. Guides, meshes, fastenings, racks, drivers and stops are all of this form.
struct SumRow {
    enum class Sense { equal, at_least, at_most };

    std::vector<Term> terms;
    double target = 0;
    /// The target's speed.
    double rate = 0;
    Sense sense = Sense::equal;
    /// A one-sided row is active only while it is pressed against.
    bool active = true;

    double value(const Vector& q) const;
    /// How fast the value changes with the motion `v`.
    double rate_at(const Vector& q, const Vector& v) const;
};

} // namespace mw
