// The forces of frictions and of touched stops at one moment. Each depends on the others, and a friction on the very
// pressure that it changes.
//
// Accelerations and pressures are linear in those forces, so one solution for each gives a small problem, which sweeps
// of Gauss and Seidel solve: in turn, each takes the force that would end its slip at once, or as much of that as it
// can give. A friction that raises its own pressure faster than it grows has no such limit, and if nothing can yield to
// it the mechanism is self-locking.
#pragma once

#include "model/solver/reactions.h"

namespace mw {

struct Holds {
    /// In the order of the frictions.
    std::vector<Rub> rubs;
    /// Of the sums, with those of the stops.
    Vector multipliers;
    /// Those among the stops that are touched and bear nothing.
    std::vector<size_t> idle_stops;
    /// A force that is only rounding error.
    double negligible = 0;
    /// If it is self-locking: the parts whose friction makes it so.
    std::vector<Id> locking;
};

/// Stops that are touched and not active take part, if the motion is free.
Holds find_holds(const Situation& now);
/// Only gives new forces to those of `rubs` that slide, the way that they do.
void renew_sliding(const Situation& now, std::vector<Rub>& rubs);

/// Adds the forces of the frictions that slide, or of all.
enum class Rubbing { sliding, all };
void add_friction(const System& system, const AppliedForces& applied, std::span<const Rub> rubs, Rubbing which,
                  Vector& forces);

} // namespace mw
