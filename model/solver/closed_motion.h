// Driven motion by a closed form, for as long as that is sure of its way. The general solver has the poses near a dead
// centre, a crossing or a stop, and hands back afterwards.
#pragma once

#include "model/solver/integrator.h"

namespace mw {

struct ClosedForm;

class ClosedMotion {
public:
    /// It has no steps, and never takes charge.
    ClosedMotion() = default;
    /// For the drives that are engaged in `system`, which must be assembled.
    explicit ClosedMotion(const System& system);

    /// Its steps leave nothing to solve.
    bool is_whole() const { return form_ && !rest_; }
    /// Its steps settle more coordinates than they leave.
    bool is_greater_part() const;
    bool is_in_charge() const { return is_in_charge_; }

    /// Whether the steps lead to the present pose, and that is well clear of singular ones. Then, if they are whole,
    /// they prove that no motion is free.
    bool fits(System& system) const;
    /// The pose must fit.
    void take_charge(MotionState& state);
    /// Brings the velocities up to date for the general solver.
    void hand_over(MotionState& state);
    /// While whole steps are in charge the state has none, and they are worked out when asked for.
    Vector velocities(const MotionState& state) const;

    struct Run {
        /// The time that it leaves to the general solver.
        double left = 0;
        size_t steps = 0;
    };
    /// Advances by whole steps alone, with no allocation.
    Run run(MotionState& state, TimeStep& step, double from, double duration, Notices& notices);

    /// Of steps that are not whole: gives `state` the system of what they leave, with them to lead it.
    void narrow(MotionState& state);
    /// Whether the steps could go through with one that has begun. It leaves the pose as it is.
    StepOutcome try_out(MotionState& state, const TimeStep& step);
    /// In seconds, as the last step suggests.
    double longest_step() const { return longest_step_; }
    /// Gives `state` the whole system again, if it was narrowed.
    void widen(MotionState& state);

private:
    void exchange_systems(MotionState& state);

    std::shared_ptr<const ClosedForm> form_;
    /// The system that the state does not have at present. It has no pose of its own.
    std::optional<System> rest_;
    bool is_in_charge_ = false;
    double longest_step_ = infinity;
};

} // namespace mw
