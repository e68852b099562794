// Explicit steps of free motion. A stage is RATTLE: half a kick, a drift, SHAKE, and half a kick.
//
// RATTLE is symplectic, so a flywheel keeps its speed and a pendulum its energy. It is symmetric too, so five stages in
// Suzuki's proportions, the middle one backwards, make a step of fourth order that is still symplectic.
#pragma once

#include "model/solver/time_step.h"

#include <utility>

namespace mw {

class Rattle {
public:
    static constexpr size_t stages = 5;
    /// The most that a bar may turn in one stage, in radians.
    static constexpr double widest_turn = 0.35;

    /// The system must be linearised in the mass metric, and is so again afterwards.
    bool fourth_order_step(MotionState& state, TimeStep& step, Notices& notices);
    bool single_stage_step(MotionState& state, const TimeStep& step, Notices& notices);
    /// The velocities with which a single stage would drift.
    const Vector& drift_velocity(MotionState& state, const TimeStep& step, Notices& notices);
    /// Whether a load has jumped with its speed, or all but, since this was last asked. A stage backwards in time
    /// cannot follow that.
    bool take_steepness() { return std::exchange(met_steep_load_, false); }

private:
    /// Makes the loads that depend on speed agree with `v`, after a kick over `span`.
    void settle_kick(MotionState& state, Vector& v, double t, double span);
    /// From one share of the step to another.
    bool stage(MotionState& state, const TimeStep& step, double from, double to, Notices& notices);
    /// Sets `led_` to the velocities that take a leader's coordinates to their targets in `duration`.
    bool aim_leader(MotionState& state, double duration);
    void kick(MotionState& state, Vector& v, double t, double duration, double lead, Notices& notices);

    /// The velocities that a kick leaves a leader's coordinates with.
    Vector led_;
    /// Kept only to save allocations.
    Vector impulse_;
    Vector halfway_;
    Vector before_;
    Vector predicted_;
    Vector unkicked_;
    LoadValues loads_;
    bool met_steep_load_ = false;
};

} // namespace mw
