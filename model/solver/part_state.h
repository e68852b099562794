// Where one part is and how it moves, in terms that hold for any compilation of its scene.
#pragma once

#include "model/core/id.h"
#include "model/core/plane.h"

#include <map>

namespace mw {

struct PartState {
    Id part;
    /// Of a joint.
    Vec2 position;
    /// Of a body, unwrapped.
    double angle = 0;
    /// Of a joint, or of a springy bone's tip.
    Vec2 velocity;
    /// Of a wheel, in radians a second.
    double spin = 0;
    /// How far a springy bone trails behind its pose.
    double bend = 0;
    /// A driver has turned back at a limit an odd number of times.
    bool reversed = false;

    bool operator==(const PartState&) const = default;
};

using PartStates = std::map<Id, PartState>;

} // namespace mw
