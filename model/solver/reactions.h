// The accelerations and the rows' forces of a system at one moment: M a + Jᵀλ = F and J a = target'' - curvature.
// They are exact where the drives fix the motion, and otherwise good to about seven digits.
#pragma once

#include "model/solver/drive.h"
#include "model/solver/load.h"
#include "model/solver/system.h"

namespace mw {

struct Situation {
    /// Linearised by mass if it is free, and otherwise uniformly.
    System& system;
    bool is_free = false;
    const AppliedForces& applied;
    std::span<const Drive> drives;
    const Vector& v;
    double t = 0;
    const LoadValues& loads;
};

struct Reaction {
    Vector a;
    Vector multipliers;
    /// The largest of the forces that went into it, to tell rounding error by.
    double scale = 0;
};

/// What J a must be.
Vector row_accelerations(const System& system, std::span<const Drive> drives, const Vector& v, double t);

/// With all forces but friction.
Reaction reaction_at(const Situation& now);
/// What a unit force along a sum adds to that.
Reaction reaction_to(const Situation& now, const SumRow& pushed);

} // namespace mw
