// Loads that depend on speed change the very speeds that they depend on. This finds values that agree with their
// effect.
//
// A load's value f is moved by a share θ of its misfit d = F(v) - f, which moves v along a line. Along that line the
// misfit of a damper falls evenly, so one secant finds θ. That of dry friction jumps across zero where the part stands
// still, so halving finds the force between its two limits that holds the part.
#pragma once

#include "model/solver/load.h"

namespace mw {

/// A short time over which forces act on parts that stay in their places.
struct Push {
    const AppliedForces& applied;
    /// With the velocities at its start.
    Instant start;
    /// What forces on the coordinates add to the velocities by its end.
    std::function<Vector(const Vector&)> effect_of;
};

// These are given the velocities at the push's end with the loads' values that led to them, and change both.

/// Loads act at the speeds halfway through, which is the same forwards and backwards in time. It gives up and returns
/// false if one jumps, or is too steep for so long a push.
bool settle_at_middle(const Push& push, LoadValues& values, Vector& v);
/// Loads act at the speeds at the end, which is of first order but holds for any that resists motion.
void settle_at_end(const Push& push, LoadValues& values, Vector& v);

} // namespace mw
