// How far a point p is from a point o, along or across the line from a to b. With d = b - a, r = p - o, and the axis
// e = d / |d| for along or perp(d) / |d| for across:
//
//     f = r · e
//     ∂f/∂o = -e      ∂f/∂p = e
//     ∂f/∂a = -∂f/∂b      ∂f/∂b = (r · perp(e)) perp(d) / |d|², since moving a or b turns e, at the rate perp(e)
#pragma once

#include "model/solver/terms/direction.h"

namespace mw {

enum class Component { along, across };

class ComponentMeasure final : public Measure {
public:
    ComponentMeasure(Component component, TermPoint a, TermPoint b, TermPoint origin, TermPoint p)
        : Measure({a, b, origin, p}), component_(component), a_(a.point), b_(b.point), origin_(origin.point),
          p_(p.point) {}

    Component component() const { return component_; }
    PointPair line() const { return {a_, b_}; }
    /// From o to p.
    PointPair span() const { return {origin_, p_}; }

    double value(const Vector& q) const override {
        return dot(offset_between(origin_, p_, q), axis(offset_between(a_, b_, q)));
    }
    void gradient(const Vector& q, double weight, std::span<double> out) const override {
        const Vec2 d = offset_between(a_, b_, q);
        const Vec2 e = axis(d);
        const Vec2 turn = direction_gradient(d, weight) * dot(offset_between(origin_, p_, q), perp(e));
        write(out, {-turn, turn, -e * weight, e * weight});
    }
    /// The Coriolis, Euler and centripetal terms of a point seen from the turning axis.
    double curvature(const Vector& q, const Vector& v) const override {
        const Vec2 d = offset_between(a_, b_, q);
        if (d == Vec2{})
            return 0;
        const auto [omega, alpha] = DirectionRates(d, offset_between(a_, b_, v));
        const Vec2 e = axis(d);
        const Vec2 r = offset_between(origin_, p_, q);
        return dot(offset_between(origin_, p_, v) * (2 * omega) + r * alpha, perp(e)) - omega * omega * dot(r, e);
    }
    LineTurn line_turn(const Vector& q, const Vector& motion) const override {
        return {offset_between(a_, b_, motion), offset_between(a_, b_, q)};
    }

private:
    Vec2 axis(Vec2 d) const { return component_ == Component::along ? unit(d) : perp(unit(d)); }

    Component component_;
    Point a_;
    Point b_;
    Point origin_;
    Point p_;
};

inline Term component_term(Component component, TermPoint a, TermPoint b, TermPoint origin, TermPoint p) {
    return {std::make_shared<ComponentMeasure>(component, a, b, origin, p)};
}

/// The distance from `a` to `b`.
inline Term length_term(TermPoint a, TermPoint b) {
    return component_term(Component::along, a, b, a, b);
}

} // namespace mw
