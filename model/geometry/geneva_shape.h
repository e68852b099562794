// The proportions and outlines of an external Geneva drive, whose axles are one unit apart.
//
// The pin enters a slot along its middle line, so at that moment the crank and the slot make a right angle.
#pragma once

#include "model/core/plane.h"

namespace mw {

struct GenevaShape {
    int slots = 4;

    /// Half the angle from one slot to the next.
    double half_step() const { return pi / slots; }
    double crank_radius() const { return std::sin(half_step()); }
    /// From the wheel's centre to the pin as it enters.
    double mouth_radius() const { return std::cos(half_step()); }
    double pin_radius() const { return std::min({0.055, 0.13 * crank_radius(), 0.3 * (1 - crank_radius())}); }
    /// It leaves a little metal between each hollow and the slots beside it.
    double disc_radius() const { return crank_radius() - 2 * pin_radius(); }
    double wheel_radius() const { return std::hypot(mouth_radius(), pin_radius()); }
    /// Of the largest circle about the wheel's centre that no slot or hollow cuts into.
    double hub_radius() const { return std::min(1 - crank_radius() - pin_radius(), 1 - disc_radius()); }

    /// `to_axle` leads from the wheel's centre to the crank's, and `arm` from there to the pin. Any length will do.
    bool is_engaged(Vec2 to_axle, Vec2 arm) const { return -dot(unit(to_axle), unit(arm)) > crank_radius(); }
    /// The direction of one of the slots, while the crank points the pin at `pin_angle`.
    double slot_direction(Vec2 to_axle, double pin_angle) const;

    /// About its centre, with a slot along x. The slots are wider than the pin by `play`.
    std::vector<Vec2> wheel_outline(double play = 0) const;
    /// The locking disc about the crank's axle, with the pin along x. It clears the wheel by `play`.
    std::vector<Vec2> disc_outline(double play = 0) const;
};

} // namespace mw
