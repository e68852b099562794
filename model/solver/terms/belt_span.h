// The belt from one pulley to the next, measured between the places where each pulley's rim runs along the x axis. With
// d = b - a between the centres, and the span's e, L and φ as in geometry/belt_path.h:
//
//     f = L - e φ, with φ counted on through any number of turns
//     ∂f/∂a = -t      ∂f/∂b = t, where t is the unit vector at φ
//
// So a row's multiplier on it is a tension along the span.
#pragma once

#include "model/geometry/belt_path.h"
#include "model/solver/equations.h"

namespace mw {

class BeltSpanMeasure final : public Measure {
public:
    /// `last` is the known coordinate that remembers φ.
    BeltSpanMeasure(TermPoint a, TermPoint b, double radius_change, Slot last)
        : Measure({a, b}), a_(a.point), b_(b.point), radius_change_(radius_change), last_(last) {}

    double value(const Vector& q) const override {
        const BeltSpan span = span_in(q);
        return span.length - radius_change_ * unwrap(span.direction, q[last_]);
    }
    void gradient(const Vector& q, double weight, std::span<double> out) const override {
        const Vec2 along = polar(weight, span_in(q).direction);
        write(out, {-along, along});
    }
    /// The span turns at its ends' speed across it, over L.
    double curvature(const Vector& q, const Vector& v) const override {
        const BeltSpan span = span_in(q);
        const double across = cross(polar(1, span.direction), offset_between(a_, b_, v));
        return span.length > 0 ? across * across / span.length : 0;
    }
    LineTurn line_turn(const Vector& q, const Vector& motion) const override {
        const BeltSpan span = span_in(q);
        return {offset_between(a_, b_, motion), polar(span.length, span.direction)};
    }
    void accept(Vector& q) const override { q[last_] = unwrap(span_in(q).direction, q[last_]); }

private:
    BeltSpan span_in(const Vector& q) const { return {offset_between(a_, b_, q), radius_change_}; }

    Point a_;
    Point b_;
    double radius_change_;
    Slot last_;
};

/// Adds the coordinate that remembers φ to `equations`.
inline Term belt_span_term(Equations& equations, TermPoint a, TermPoint b, double radius_change) {
    const BeltSpan span(offset_between(a.point, b.point, equations.start), radius_change);
    return {std::make_shared<BeltSpanMeasure>(a, b, radius_change, equations.add_coordinate(span.direction, true))};
}

} // namespace mw
