// The points that a pen should pass, and how much of their timing counts.
#pragma once

#include "model/core/plane.h"

namespace mw {

enum class Timing {
    /// Only the order of the points counts.
    free,
    /// Their angles are in proportion to time, as a hand drew them. The crank may turn either way, and an open path
    /// may take any share of its turn. A closed one takes 2π.
    stroke,
    /// Their angles are the crank's, up to one common offset.
    angles,
};

struct Waypoint {
    Vec2 position;
    /// Of the crank, as `Timing` says.
    double angle = 0;
    /// How much its squared distance from the pen counts.
    double weight = 1;
    /// A smooth line through it may turn sharply there.
    bool corner = false;

    bool operator==(const Waypoint&) const = default;
};

} // namespace mw
