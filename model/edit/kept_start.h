// Where loads change as a mechanism runs, its start is part of the problem. So a pose that is only looked at must not
// become the start: the clock goes to the time of that pose instead.
#pragma once

#include "model/sim/simulation.h"

namespace mw {

/// A load has a formula or a stroke, or the script pushes a part.
bool has_changing_loads(const Scene& scene);

/// How far a run has got.
struct Vantage {
    double time = 0;
    /// Of each driver that is switched on, with its whole turns. Empty if no load changes.
    std::map<Id, double> travels;
};

Vantage vantage_of(const Simulation& now, const Scene& start);

/// A typed angle is within the turn that the driver is on, while a drag may go on into the next.
enum class Posing { typed, dragged };

/// `edited` was made of `shown`, which is `start` at the vantage. Puts it back to how it would have started, and
/// returns the time at which it is as it was given. If there is no such time, it is left alone to be the new start.
std::optional<double> keep_start(Scene& edited, const Scene& start, const Scene& shown, const Vantage& vantage,
                                 Posing posing);

} // namespace mw
