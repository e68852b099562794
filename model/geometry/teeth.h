// The outlines of 20° involute teeth.
#pragma once

#include "model/core/plane.h"

namespace mw {

inline constexpr double pressure_angle = radians(20);
/// In modules.
inline constexpr double addendum = 1;
inline constexpr double dedendum = 1.25;
/// A ring's teeth are shortened, since at full height their tips would dig into the flanks of most pinions.
inline constexpr double ring_addendum = 0.75;
/// From a ring's pitch circle to its outside, and from a rack's pitch line to its back.
inline constexpr double rim = 3.5;

struct ToothForm {
    int teeth = 20;
    bool internal = false;
    /// How much thinner than half a pitch each tooth is, in modules.
    double thinning = 0;
    int points_a_flank = 6;
};

/// Counter-clockwise and in modules. A tooth is centred on the x axis; on a ring, a gap is. Below 17 teeth the flanks
/// are undercut along the path of a mating rack's tips.
std::vector<Vec2> gear_outline(const ToothForm& form);
double tip_radius(const ToothForm& form);

} // namespace mw
