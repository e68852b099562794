// Steps of free motion that are stable however stiff its springs and dampers are, and on joints with no mass.
//
// The method is TR-BDF2: the trapezoid rule over 59% of the step, and a backward difference to its end. It is of second
// order, takes next to nothing from a vibration that it resolves, and damps out one that is much quicker than a step.
#pragma once

#include "model/solver/time_step.h"

namespace mw {

class ImplicitStep {
public:
    /// Leaves the system linearised in the mass metric.
    bool take(MotionState& state, const TimeStep& step, Notices& notices);
    /// The step that was last taken stands.
    void keep(double duration);

    /// Without the accelerations that the last step left, a step is two backward Euler stages, and of first order.
    bool has_history() const { return !acceleration_.empty(); }
    void forget() { acceleration_.clear(); }
    void restart() { *this = {}; }

private:
    /// Solves q = from + τ v and v = speed + τ a, with the acceleration a of that very q and v.
    struct Stage {
        Vector from;
        Vector speed;
        double tau = 0;
        /// Of the step.
        double share = 0;
    };

    bool solve(MotionState& state, const TimeStep& step, const Stage& stage, Notices& notices);
    Vector inertial_load(const MotionState& state, const Stage& stage) const;
    void add_elements(const MotionState& state, double tau, double scale, Vector& load);
    void add_distances(const System& system, double scale);
    void update_forces(const MotionState& state, const Vector& change, double scale);

    Vector acceleration_;
    Vector last_acceleration_;
    /// The rows' multipliers and the elements' tensions, in newtons. Each stage starts from the last one's.
    Vector multipliers_;
    Vector tensions_;
    /// For each element, how far its length is from giving its tension, times the weight of its tie.
    Vector shortfalls_;
    /// Those of the elements come first.
    std::vector<Tie> ties_;
    /// In seconds, since the last restart, or since a weightless joint last rang.
    double calm_for_ = 0;
    LoadValues loads_;
};

} // namespace mw
