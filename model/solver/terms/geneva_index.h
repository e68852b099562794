// How far a Geneva wheel is from where its crank puts it. The wheel has its centre at a and the angle θ, and the crank
// its axle at b and the angle α. With d = b - a, the crank's arm r, the pin at p = d + r, and the nearest slot along e:
//
//     engaged     F = p · perp(e)         ∂F/∂d = perp(e)              ∂F/∂θ = -p · e      ∂F/∂α = r · e
//     locked      F = R (φ + β - θ)       ∂F/∂d = R perp(d) / |d|²     ∂F/∂θ = -R
//
// Here φ is the direction of d, 2β the angle between slots, to which the bracket is wrapped, and R the radius at which
// the pin enters. There r · e = 0, so the wheel's speed does not jump, but its acceleration does.
#pragma once

#include "model/geometry/geneva_shape.h"
#include "model/solver/terms/direction.h"
#include "model/solver/terms/stance.h"

namespace mw {

class GenevaMeasure final : public StanceMeasure {
public:
    struct Design {
        GenevaShape shape;
        double centre_distance = 1;
        /// From the crank's direction to its pin.
        double phase = 0;
    };

    GenevaMeasure(TermPoint centre, Term wheel, TermPoint axle, Term crank, const Design& design)
        : StanceMeasure(centre, axle, {std::move(wheel), std::move(crank)}), design_(design) {}

    bool is_engaged(const Vector& q) const { return is_engaged(stance(q)); }
    /// R: while it is locked, the multiplier times this is the torque on the wheel.
    double lever() const { return design_.centre_distance * design_.shape.mouth_radius(); }

    bool has_corners() const override { return true; }
    int run_at(const Vector& q) const override { return is_engaged(q) ? 1 : 0; }

private:
    Vec2 arm(const Stance& at) const {
        return polar(design_.centre_distance * design_.shape.crank_radius(), at.angles[1] + design_.phase);
    }
    bool is_engaged(const Stance& at) const { return design_.shape.is_engaged(at.offset, arm(at)); }
    /// The angle from the nearest slot to `direction`.
    double past_slot(const Stance& at, double direction) const {
        return std::remainder(direction - at.angles[0], 2 * design_.shape.half_step());
    }
    Vec2 slot_to(const Stance& at, Vec2 pin) const { return rotated(unit(pin), -past_slot(at, angle_of(pin))); }

    Slopes slopes(const Stance& at) const override {
        if (!is_engaged(at))
            return {lever() * past_slot(at, angle_of(at.offset) + design_.shape.half_step()),
                    {direction_gradient(at.offset, lever()), {-lever(), 0}}};
        const Vec2 pin = at.offset + arm(at);
        const Vec2 slot = slot_to(at, pin);
        return {cross(slot, pin), {perp(slot), {-dot(pin, slot), dot(arm(at), slot)}}};
    }
    double bend(const Stance& at, const Stance& rates) const override {
        if (!is_engaged(at))
            return lever() * DirectionRates(at.offset, rates.offset).alpha;
        const Vec2 pin = at.offset + arm(at);
        const Vec2 slot = slot_to(at, pin);
        const auto [wheel, crank] = rates.angles;
        return -cross(slot, arm(at) * (crank * crank) + pin * (wheel * wheel)) -
               2 * wheel * dot(slot, rates.offset + perp(arm(at)) * crank);
    }
    /// The faster of the two against the line of centres, so that no step passes over a slot.
    LineTurn turn_of(const Stance& at, const Stance& motion) const override {
        const double centres = DirectionRates(at.offset, motion.offset).omega;
        const double turn = std::max(std::abs(motion.angles[0] - centres), std::abs(motion.angles[1] - centres));
        return {{turn * design_.centre_distance, 0}, {design_.centre_distance, 0}};
    }

    Design design_;
};

} // namespace mw
