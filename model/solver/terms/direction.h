// The angle of the line from a to b, counted on through any number of turns. With d = b - a:
//
//     f = atan2(d.y, d.x) + 2π k, with the k that brings f nearest to its value after the last step
//     ∂f/∂a = -perp(d) / |d|²      ∂f/∂b = perp(d) / |d|²
#pragma once

#include "model/solver/equations.h"

#include <optional>

namespace mw {

/// weight · ∂f/∂b, and nothing where the two points are in one place.
inline Vec2 direction_gradient(Vec2 d, double weight) {
    return dot(d, d) > 0 ? perp(d) * (weight / dot(d, d)) : Vec2{};
}

/// The angular velocity and acceleration of d while it changes steadily. It must not be zero.
struct DirectionRates {
    double omega;
    double alpha;

    DirectionRates(Vec2 d, Vec2 d_rate)
        : omega(cross(d, d_rate) / dot(d, d)), alpha(-2 * omega * dot(d, d_rate) / dot(d, d)) {}
};

class DirectionMeasure final : public Measure {
public:
    /// `last` is the known coordinate that remembers the angle. Without one, k is 0.
    DirectionMeasure(TermPoint a, TermPoint b, std::optional<Slot> last)
        : Measure({a, b}), a_(a.point), b_(b.point), last_(last) {}

    PointPair line() const { return {a_, b_}; }
    std::optional<Slot> last() const { return last_; }

    double value(const Vector& q) const override {
        const double angle = angle_of(offset_between(a_, b_, q));
        return last_ ? unwrap(angle, q[*last_]) : angle;
    }
    void gradient(const Vector& q, double weight, std::span<double> out) const override {
        const Vec2 turn = direction_gradient(offset_between(a_, b_, q), weight);
        write(out, {-turn, turn});
    }
    double curvature(const Vector& q, const Vector& v) const override {
        const Vec2 d = offset_between(a_, b_, q);
        return d == Vec2{} ? 0 : DirectionRates(d, offset_between(a_, b_, v)).alpha;
    }
    LineTurn line_turn(const Vector& q, const Vector& motion) const override {
        return {offset_between(a_, b_, motion), offset_between(a_, b_, q)};
    }
    void accept(Vector& q) const override {
        if (last_)
            q[*last_] = value(q);
    }

private:
    Point a_;
    Point b_;
    std::optional<Slot> last_;
};

/// Adds the coordinate that remembers the angle to `equations`.
inline Term direction_term(Equations& equations, TermPoint a, TermPoint b) {
    const Slot last = equations.add_coordinate(angle_of(offset_between(a.point, b.point, equations.start)), true);
    return {std::make_shared<DirectionMeasure>(a, b, last)};
}

/// The angle between -π and π, for reading rates from a system that is already built.
inline Term wrapped_direction_term(TermPoint a, TermPoint b) {
    return {std::make_shared<DirectionMeasure>(a, b, std::nullopt)};
}

} // namespace mw
