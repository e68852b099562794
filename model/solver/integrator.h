// A way of taking one step in time.
#pragma once

#include "model/solver/pace.h"
#include "model/solver/time_step.h"

namespace mw {

enum class StepOutcome {
    taken,
    /// It could be solved, but not exactly enough.
    too_long,
    failed
};

class Integrator {
public:
    virtual ~Integrator() = default;

    virtual System::Metric metric() const = 0;
    virtual double longest_step(const MotionState& state, Pace& pace) = 0;
    /// `step` has begun. Unless it is taken, the caller undoes it.
    virtual StepOutcome try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) = 0;
    /// Whether steps like the last that `longest_step` chose can be taken with a closed form leading the system.
    virtual bool can_be_led() const = 0;
    /// The pose was changed from outside, so nothing learnt from earlier steps holds.
    virtual void restart() = 0;
};

} // namespace mw
