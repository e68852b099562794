// Motion that the drives alone fix: a step extends the path so far, and projects. Masses and forces play no part.
#pragma once

#include "model/solver/integrator.h"
#include "model/solver/path_guess.h"

namespace mw {

class DrivenMotion final : public Integrator {
public:
    System::Metric metric() const override { return System::Metric::uniform; }
    double longest_step(const MotionState& state, Pace& pace) override;
    StepOutcome try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) override;
    void restart() override { guess_.forget(); }
    bool can_be_led() const override { return true; }

private:
    bool move(MotionState& state, const TimeStep& step);
    void find_velocities(MotionState& state, const TimeStep& step, size_t factorisations) const;

    PathGuess guess_;
    /// Kept only to save allocations.
    Vector predicted_;
};

} // namespace mw
