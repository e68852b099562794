// The gap between a pawl's tip and the tooth that it would push. The wheel has its centre at a and the angle θ, and the
// pawl its hinge at b and the length L. With the root of that tooth at r from the centre, and g = b - a - r:
//
//     F = |g| - L      ∂F/∂d = g / |g|      ∂F/∂θ = -perp(r) · g / |g|
//
// A known coordinate remembers the tooth. Once the pawl can reach the root of the one behind, it drops in there.
#pragma once

#include "model/geometry/saw_teeth.h"
#include "model/solver/equations.h"
#include "model/solver/terms/coordinate.h"
#include "model/solver/terms/stance.h"

namespace mw {

class PawlMeasure final : public StanceMeasure {
public:
    /// `face` is the known coordinate with the number of the tooth, which stands in for the second angle.
    PawlMeasure(TermPoint centre, Term wheel, TermPoint hinge, const SawTeeth& teeth, double length, Slot face)
        : StanceMeasure(centre, hinge, {std::move(wheel), angle_term({face, 1}, centre.bearer)}), teeth_(teeth),
          length_(length), face_(face) {}

    void accept(Vector& q) const override {
        StanceMeasure::accept(q);
        const Stance at = stance(q);
        const double tip = teeth_.teeth_to_tip(rotated(at.offset, -at.angles[0]), length_);
        const double behind = std::remainder(q[face_] - tip, teeth_.count);
        if (behind >= 1)
            q[face_] = std::remainder(q[face_] - std::floor(behind), teeth_.count);
    }

private:
    Vec2 root(const Stance& at) const {
        return polar(teeth_.root_radius(), at.angles[0] + at.angles[1] * teeth_.pitch());
    }
    Vec2 span_rate(const Stance& at, const Stance& rates) const {
        return rates.offset - perp(root(at)) * rates.angles[0];
    }

    Slopes slopes(const Stance& at) const override {
        const Vec2 span = at.offset - root(at);
        return {norm(span) - length_, {unit(span), {-cross(root(at), unit(span)), 0}}};
    }
    double bend(const Stance& at, const Stance& rates) const override {
        const Vec2 span = at.offset - root(at);
        const double across = cross(unit(span), span_rate(at, rates));
        return dot(unit(span), root(at)) * rates.angles[0] * rates.angles[0] + across * across / norm(span);
    }
    LineTurn turn_of(const Stance& at, const Stance& motion) const override {
        return {span_rate(at, motion), {std::min(length_, teeth_.root_radius()), 0}};
    }

    SawTeeth teeth_;
    double length_;
    Slot face_;
};

/// Adds the coordinate that remembers the tooth to `equations`.
inline Term pawl_term(Equations& equations, TermPoint centre, const Term& wheel, TermPoint hinge, const SawTeeth& teeth,
                      double length) {
    const Vec2 seen =
        rotated(offset_between(centre.point, hinge.point, equations.start), -wheel.value(equations.start));
    const Slot face = equations.add_coordinate(teeth.face_ahead(seen, length), true);
    return {std::make_shared<PawlMeasure>(centre, wheel, hinge, teeth, length, face)};
}

} // namespace mw
