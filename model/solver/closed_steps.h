// The steps of a closed form. Each works out one point or one rotor from those before it, and its velocity likewise.
//
// Where there are two solutions, a step takes the one on the side that the last pose was on. That holds only while the
// two stay well apart, so each step also tells how near they are and how far it has turned.
#pragma once

#include "model/solver/terms/component.h"

#include <variant>

namespace mw {

/// How a move compares with the room that there is for it.
struct Clearance {
    /// The square of the most that a crank turned, or that the ends of a dyad moved against its shorter link.
    double squared_turn = 0;
    /// The least sine of any transmission angle, before the move or after it. Two assemblies meet where it is zero.
    double opening = 1;
};

/// The coordinates before a move and after it, and the rows with their targets after it.
struct Move {
    const Vector& before;
    Vector& q;
    std::span<const SumRow> sums;
};

/// A pose and its velocities, and the rows with the speeds of their targets.
struct Movement {
    const Vector& q;
    Vector& v;
    std::span<const SumRow> sums;
};

/// The one term of a sum that is not known yet, and so must make up the rest of the target.
struct OpenTerm {
    uint32_t row = 0;
    uint32_t term = 0;

    /// What its measure has to be.
    double value(const Vector& q, std::span<const SumRow> sums) const {
        return share(sums[row], sums[row].target, [&](const Term& other) { return other.value(q); });
    }
    double rate(const Movement& now) const {
        return share(now.sums[row], now.sums[row].rate, [&](const Term& other) { return other.rate(now.q, now.v); });
    }

private:
    template <class ValueOf>
    double share(const SumRow& sum, double total, const ValueOf& value_of) const {
        const Term& open = sum.terms[term];
        for (const Term& other : sum.terms)
            if (&other != &open)
                total -= value_of(other);
        return total / open.weight;
    }
};

/// The vector whose dot product with `first` is `along_first`, and with `second` is `along_second`.
inline Vec2 with_components(Vec2 first, double along_first, Vec2 second, double along_second) {
    return (perp(first) * along_second - perp(second) * along_first) / cross(first, second);
}

/// A rotor that a driver, a mesh or a fastening turns.
struct RatioStep {
    OpenTerm angle;
    Slot arc = 0;

    Clearance place(const Move& move) const {
        move.q[arc] = angle.value(move.q, move.sums);
        return {};
    }
    void find_velocity(const Movement& now) const { now.v[arc] = angle.rate(now); }
};

/// A body that turns about a known point.
struct Arm {
    Point pivot;
    Point tip;
    /// From the pivot to the tip, while the line that the body is turned by points along x.
    Vec2 reach;

    void point_along(Vec2 axis, Vector& q) const { tip.set(q, pivot.in(q) + turned(reach, axis)); }
    void turn_at(double omega, const Movement& now) const {
        tip.set(now.v, pivot.in(now.v) + perp(offset_between(pivot, tip, now.q)) * omega);
    }
};

/// An arm whose angle is given.
struct CrankStep {
    OpenTerm angle;
    Arm arm;
    /// The coordinate that remembers the angle through any number of turns.
    Slot last = 0;

    Clearance place(const Move& move) const {
        const double now = angle.value(move.q, move.sums);
        arm.point_along(polar(1, now), move.q);
        const double turn = now - move.before[last];
        return {.squared_turn = turn * turn};
    }
    void find_velocity(const Movement& now) const { arm.turn_at(angle.rate(now), now); }
};

/// A further point of a body, as in PlacementRow.
struct RigidStep {
    Point a;
    Point b;
    Point p;
    Vec2 at;

    Clearance place(const Move& move) const {
        carry(move.q);
        return {};
    }
    void find_velocity(const Movement& now) const { carry(now.v); }

private:
    void carry(Vector& values) const { p.set(values, a.in(values) + turned(at, offset_between(a, b, values))); }
};

/// RRR: the pin p between two links, of lengths r from a and s from b. With d = b - a:
///
///     p = a + (u d + w perp(d)) / |d|²      u = (|d|² + r² - s²) / 2      w = ±√(r² |d|² - u²)
///
/// Here w is twice the triangle's area, or r s times the sine of the angle at p. The first link is the shorter, which
/// loses the fewest digits.
struct PinDyadStep {
    Point a;
    Point b;
    Point p;
    /// 1 / r s and 1 / r². They only judge the clearance, so they need few digits.
    float per_area = 0;
    float per_squared_radius = 0;
    double squared_radius = 0;
    /// (r² - s²) / 2
    double shift = 0;

    PinDyadStep(Point from_a, double r, Point from_b, double s, Point pin)
        : a(from_a), b(from_b), p(pin), per_area(static_cast<float>(1 / (r * s))),
          per_squared_radius(static_cast<float>(1 / (r * r))), squared_radius(r * r), shift((r - s) * (r + s) / 2) {}

    /// (u, |w|), with no w if the links cannot reach.
    Vec2 shape(double squared_base) const {
        const double u = squared_base / 2 + shift;
        return {u, std::sqrt(std::max(0.0, squared_radius * squared_base - u * u))};
    }
    Clearance place(const Move& move) const {
        const Vec2 d_before = offset_between(a, b, move.before);
        const double w_before = cross(d_before, offset_between(a, p, move.before));
        const Vec2 d = offset_between(a, b, move.q);
        const auto [u, w] = shape(dot(d, d));
        p.set(move.q, a.in(move.q) + turned({u, std::copysign(w, w_before)}, d * (1 / dot(d, d))));
        return {dot(d - d_before, d - d_before) * per_squared_radius, std::min(std::abs(w_before), w) * per_area};
    }
    void find_velocity(const Movement& now) const {
        const Vec2 first = offset_between(a, p, now.q);
        const Vec2 second = offset_between(b, p, now.q);
        p.set(now.v, with_components(first, dot(first, a.in(now.v)), second, dot(second, b.in(now.v))));
    }
};

/// A known line that a point is on, since its offset from a known point is given along or across a rail.
struct Slideway {
    OpenTerm offset;
    Point a;
    Point b;
    Point origin;
    Component component = Component::across;
    /// The term measures from the point to the origin.
    bool is_reversed = false;

    Vec2 normal(const Vector& q) const {
        const Vec2 along = unit(offset_between(a, b, q));
        return (component == Component::along ? along : perp(along)) * (is_reversed ? -1 : 1);
    }
    /// The point's velocity along the normal. Its own entry in `now.v` must be zero.
    double speed(const Movement& now) const {
        const Term& term = now.sums[offset.row].terms[offset.term];
        return offset.rate(now) - term.rate(now.q, now.v) / term.weight;
    }
};

/// RRP: the point p of a slideway that is a link's length from `pin`.
struct SliderDyadStep {
    Slideway slideway;
    Point pin;
    Point p;
    double length = 1;

    Clearance place(const Move& move) const {
        const Vec2 normal_before = slideway.normal(move.before);
        const Vec2 link_before = offset_between(pin, p, move.before);
        const double run_before = cross(normal_before, link_before);
        const Vec2 normal = slideway.normal(move.q);
        const double rise =
            slideway.offset.value(move.q, move.sums) - dot(offset_between(slideway.origin, pin, move.q), normal);
        const double run = std::sqrt(std::max(0.0, (length - rise) * (length + rise)));
        p.set(move.q, pin.in(move.q) + turned({rise, std::copysign(run, run_before)}, normal));
        // The pin may move along the slideway and hardly rise, just as it comes to its highest.
        const Vec2 travel =
            offset_between(slideway.origin, pin, move.q) - offset_between(slideway.origin, pin, move.before);
        const double climb = rise - dot(normal_before, link_before);
        return {std::max(dot(travel, travel), climb * climb) / (length * length),
                std::min(std::abs(run_before), run) / length};
    }
    void find_velocity(const Movement& now) const {
        const Vec2 link = offset_between(pin, p, now.q);
        p.set(now.v, {});
        p.set(now.v, with_components(link, dot(link, pin.in(now.v)), slideway.normal(now.q), slideway.speed(now)));
    }
};

/// RPR: an arm whose rail, from `a` to `b`, passes a known block. With r = block - pivot, and the block h across the
/// rail from the pivot, the rail points along r / (±√(|r|² - h²) + i h).
struct SlotDyadStep {
    OpenTerm offset;
    Arm arm;
    Point a;
    Point b;
    Point block;
    /// How far across the rail the origin of the offset is from the pivot.
    double origin_height = 0;

    Clearance place(const Move& move) const {
        const Vec2 r_before = offset_between(arm.pivot, block, move.before);
        const double run_before = dot(r_before, unit(offset_between(a, b, move.before)));
        const Vec2 r = offset_between(arm.pivot, block, move.q);
        const double height = origin_height + offset.value(move.q, move.sums);
        const double run = std::sqrt(std::max(0.0, dot(r, r) - height * height));
        arm.point_along(turned({std::copysign(run, run_before), -height}, r) / dot(r, r), move.q);
        // A block that passes through the pivot is singular too, though it has no transmission angle to show for it.
        const double scale = std::max(norm(r), 0.1 * norm(arm.reach));
        return {dot(r - r_before, r - r_before) / (scale * scale), std::min(std::abs(run_before), run) / scale};
    }
    void find_velocity(const Movement& now) const {
        const Vec2 along = unit(offset_between(a, b, now.q));
        const double sideways = cross(along, offset_between(arm.pivot, block, now.v)) - offset.rate(now);
        arm.turn_at(sideways / dot(along, offset_between(arm.pivot, block, now.q)), now);
    }
};

/// The point where two slideways cross: a driven slider, a rack, or a block in two slots.
struct CrossingStep {
    Slideway first;
    Slideway second;
    Point p;

    Clearance place(const Move& move) const {
        const Vec2 one = first.normal(move.q);
        const Vec2 other = second.normal(move.q);
        const double other_offset =
            second.offset.value(move.q, move.sums) + dot(other, offset_between(first.origin, second.origin, move.q));
        p.set(move.q, first.origin.in(move.q) +
                          with_components(one, first.offset.value(move.q, move.sums), other, other_offset));
        const double sine_before = cross(first.normal(move.before), second.normal(move.before));
        return {.opening = std::min(std::abs(sine_before), std::abs(cross(one, other)))};
    }
    void find_velocity(const Movement& now) const {
        p.set(now.v, {});
        p.set(now.v, with_components(first.normal(now.q), first.speed(now), second.normal(now.q), second.speed(now)));
    }
};

/// Keeps a large and rare kind of step elsewhere, so that each place in a list of steps can be small.
template <class Step>
class Boxed {
public:
    explicit Boxed(const Step& step) : step_(std::make_shared<const Step>(step)) {}

    Clearance place(const Move& move) const { return step_->place(move); }
    void find_velocity(const Movement& now) const { step_->find_velocity(now); }

private:
    std::shared_ptr<const Step> step_;
};

using ClosedStep = std::variant<RigidStep, PinDyadStep, CrankStep, RatioStep, Boxed<SliderDyadStep>,
                                Boxed<SlotDyadStep>, Boxed<CrossingStep>>;

} // namespace mw
