// How far a point b is across or along a contour, on a part with its origin at a and the angle α. The contour sees the
// point at p = d exp(-iα). With the foot C of that, the tangent t, normal n and curvature κ there, and e = (p - C) · n:
//
//     across      F = e                   ∂F/∂p = n                  ∂²F/∂p² = κ t tᵀ / (1 + κ e)
//     along       F = the length to C     ∂F/∂p = t / (1 + κ e)      ∂²F/∂p² = -κ (t nᵀ + n tᵀ), where e = 0
#pragma once

#include "model/geometry/contour.h"
#include "model/solver/terms/component.h"
#include "model/solver/terms/stance.h"

namespace mw {

/// A contour, and the part that it is on.
struct CarriedContour {
    std::shared_ptr<const Contour> contour;
    TermPoint origin;
    /// None on the ground.
    std::optional<Term> angle;
};

class ContourPointMeasure final : public StanceMeasure {
public:
    ContourPointMeasure(Component component, const CarriedContour& on, TermPoint point)
        : StanceMeasure(on.origin, point, on.angle ? std::vector{*on.angle} : std::vector<Term>()),
          component_(component), contour_(on.contour) {}

    Contour::Foot foot(const Vector& q) const { return foot(stance(q)); }
    bool has_corners() const override { return contour_->has_corners(); }
    int run_at(const Vector& q) const override { return contour_->run_at(foot(q).place); }

private:
    static Vec2 seen(const Stance& at, Vec2 vector) { return rotated(vector, -at.angles[0]); }
    static Vec2 sliding(const Stance& at, const Stance& rates) {
        return rates.offset - perp(at.offset) * rates.angles[0];
    }
    Contour::Foot foot(const Stance& at) const { return contour_->foot_of(seen(at, at.offset)); }
    /// The speed of the point beside the contour, as its foot goes along.
    static double speed_beside(const Contour::Foot& foot) { return foot.point.speed + foot.point.turn * foot.offset; }
    Vec2 slope_at(const Contour::Foot& foot) const {
        return component_ == Component::across ? foot.point.normal()
                                               : foot.point.tangent * (foot.point.speed / speed_beside(foot));
    }

    Slopes slopes(const Stance& at) const override {
        const Contour::Foot on = foot(at);
        const Vec2 slope = rotated(slope_at(on), at.angles[0]);
        return {component_ == Component::across ? on.offset : contour_->length_to(on.place) + on.beyond,
                {slope, {-cross(at.offset, slope)}}};
    }
    double bend(const Stance& at, const Stance& rates) const override {
        const Contour::Foot on = foot(at);
        const double omega = rates.angles[0];
        const Vec2 velocity = seen(at, sliding(at, rates));
        const Vec2 acceleration = seen(at, perp(rates.offset) * (-2 * omega) - at.offset * (omega * omega));
        const double along = dot(velocity, on.point.tangent);
        const double other = component_ == Component::across ? along : -2 * dot(velocity, on.point.normal());
        return dot(slope_at(on), acceleration) + on.point.turn / speed_beside(on) * along * other;
    }
    LineTurn turn_of(const Stance& at, const Stance& motion) const override {
        return {sliding(at, motion), {contour_->grain(), 0}};
    }

    Component component_;
    std::shared_ptr<const Contour> contour_;
};

inline Term contour_term(Component component, const CarriedContour& on, TermPoint point) {
    return {std::make_shared<ContourPointMeasure>(component, on, point)};
}

} // namespace mw
