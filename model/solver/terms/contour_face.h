// The gap between a loop and a flat face through the point b. The loop is on a part with its origin at a and the angle
// α, and the face's normal n points away from it, at the angle β + β₀. With t = perp(n), the point C of the loop that
// is farthest along n, and the radius of curvature ρ there:
//
//     F = (d - C) · n
//     ∂F/∂d = n      ∂F/∂α = C · t      ∂F/∂β = (d - C) · t      and C · n bends by ρ - C · n as β - α changes
#pragma once

#include "model/solver/terms/contour_point.h"

namespace mw {

class ContourFaceMeasure final : public StanceMeasure {
public:
    /// The contour must have an angle.
    ContourFaceMeasure(const CarriedContour& on, TermPoint point, Term face_angle, double to_normal)
        : StanceMeasure(on.origin, point, {*on.angle, std::move(face_angle)}), contour_(on.contour),
          to_normal_(to_normal) {}

    Contour::Foot touch(const Vector& q) const { return touch(stance(q)); }
    bool has_corners() const override { return contour_->has_corners(); }
    int run_at(const Vector& q) const override { return contour_->run_at(touch(q).place); }

private:
    Vec2 normal(const Stance& at) const { return polar(1, at.angles[1] + to_normal_); }
    Contour::Foot touch(const Stance& at) const { return contour_->farthest(rotated(normal(at), -at.angles[0])); }

    Slopes slopes(const Stance& at) const override {
        const Vec2 n = normal(at);
        const Vec2 contact = rotated(touch(at).point.position, at.angles[0]);
        return {dot(at.offset - contact, n), {n, {cross(n, contact), cross(n, at.offset - contact)}}};
    }
    double bend(const Stance& at, const Stance& rates) const override {
        const Vec2 n = normal(at);
        const ContourPoint on = touch(at).point;
        const double radius = on.turn > 0 ? on.speed / on.turn : 0;
        const double tilting = rates.angles[1];
        const double rolling = tilting - rates.angles[0];
        return 2 * tilting * cross(n, rates.offset) - tilting * tilting * dot(at.offset, n) -
               (radius - dot(rotated(on.position, at.angles[0]), n)) * rolling * rolling;
    }
    LineTurn turn_of(const Stance& /*at*/, const Stance& motion) const override {
        return {{(motion.angles[1] - motion.angles[0]) * contour_->length() / (2 * pi), 0}, {contour_->grain(), 0}};
    }

    std::shared_ptr<const Contour> contour_;
    double to_normal_;
};

} // namespace mw
