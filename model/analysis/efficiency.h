// How much of what is put into a mechanism gets past its friction and damping.
//
// What is put in is the sum over the drivers and loads that supply any, plus what the mechanism gives up of its own
// energy. The efficiency is 1 - lost / put in.
#pragma once

#include "model/analysis/sweep.h"

namespace mw {

/// Those with a coefficient of friction.
std::vector<Id> rubbing_parts(const Scene& scene);

/// Both are powers, or both are works.
struct Losses {
    double put_in = 0;
    double lost = 0;

    /// Undetermined if nothing is put in.
    double efficiency() const { return put_in > 0 ? 1 - lost / put_in : undetermined; }
};

Losses losses_at(const Energy& now);
/// Each driver and load counts with its net work, so what it takes back on one stroke is set against the other.
Losses losses_over(const Sweep& sweep);

/// The integral of a power over the sweep, from the samples at which it is determined.
double work_over(const Sweep& sweep, const std::function<double(const Measurement&)>& power);

} // namespace mw
