// Finds the time after which a scene's motion repeats, and the curves that it draws in that time.
#pragma once

#include "model/core/progress.h"
#include "model/sim/traces.h"

namespace mw {

/// In seconds.
struct Period {
    /// Until all looks the same, as a gear with six holes does after a sixth of a turn.
    double looks = 0;
    /// Until every wheel is back at its very angle too.
    double whole = 0;
};

/// The shortest time, up to `longest` seconds, after which the scene looks as it did at `from` and moves on as it did.
/// `slack` is the share of the scene's size by which it may miss.
/// Nothing if it does not move or has not come back by the time that `Machine::work` passes `effort`.
std::optional<Period> find_period(const Setup& setup, double longest = 120, size_t effort = 50'000'000, double from = 0,
                                  double slack = 1e-4, const Progress& progress = {});

struct Cycle {
    double start = 0;
    double period = 0;
};

/// Also for a motion that needs a while to settle, as springy bones do.
std::optional<Cycle> find_cycle(const Setup& setup, const Progress& progress = {});

/// Calls `visit` with poses close together over one cycle, or over as long as there is time for while the user drags.
void visit_cycle(const Setup& setup, const std::function<void(const Scene&)>& visit, const Progress& progress = {});

/// The traced joints' paths over that time.
Traces cycle_traces(const Setup& setup, const Progress& progress = {});

} // namespace mw
