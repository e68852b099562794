// Motion that is partly left to the forces. A step is RATTLE: half a kick, a drift, SHAKE, and half a kick.
#pragma once

#include "model/solver/integrator.h"

namespace mw {

class FreeMotion final : public Integrator {
public:
    /// It takes at least `substeps` steps in 1/60 s.
    explicit FreeMotion(int substeps) : substeps_(substeps) {}

    System::Metric metric() const override { return System::Metric::mass; }
    double longest_step(const MotionState& state, Pace& pace) override;
    bool try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) override;
    void restart() override { recent_turn_rate_ = 0; }

    /// Finds the longest step that the force elements allow in this pose, at which the system must be linearised.
    void measure_springs(MotionState& state);
    double spring_step() const { return spring_step_; }

private:
    void kick(MotionState& state, double t, double duration, Notices& notices);

    int substeps_;
    double spring_step_ = infinity;
    double recent_turn_rate_ = 0;
    /// Kept only to save allocations.
    Vector impulse_;
    Vector halfway_;
};

} // namespace mw
