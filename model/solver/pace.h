// Chooses the length of steps from how the last ones went: longer after a success, shorter after a failure, and by
// halves towards a singular pose.
#pragma once

#include "model/solver/motion_state.h"
#include "model/solver/projection.h"

namespace mw {

/// The time in which something that turns at `rate` turns by `angle`.
inline double time_to_turn(double angle, double rate) {
    return angle / std::max(rate, 1e-300);
}

class Pace {
public:
    /// In seconds.
    struct Bounds {
        /// Whatever the speed.
        double longest = infinity;
        /// For no bar to turn too far.
        double for_turn = infinity;
        /// A step that is short enough to carry the motion across a singular pose.
        double for_hop = 0;
    };

    double last_step() const { return last_step_; }
    bool has_failed() const { return has_failed_; }
    double steps_to_singular() const { return steps_to_singular_; }
    double time_to_singular() const {
        return steps_to_singular_ < infinity ? steps_to_singular_ * last_step_ : infinity;
    }

    double longest_step(const Bounds& bounds) {
        // With no history, steps start small, in case a singular pose is near.
        if (next_step_ == 0)
            next_step_ = std::min(bounds.for_hop, bounds.longest);
        const double before_singular = std::max(0.5 * time_to_singular(), bounds.for_hop);
        return std::min({bounds.longest, bounds.for_turn, next_step_, before_singular});
    }

    /// Ends a step that was kept: lets go of the stops that it met, and looks out for a singular pose.
    void look_ahead(MotionState& state, SingularityWatch::Sign sign) {
        state.is_linearised = !state.system.release_limits();
        if (!state.is_linearised)
            watch_.forget();
        steps_to_singular_ = state.is_linearised ? watch_.steps_left(state.system.pivots(), sign) : infinity;
    }

    void succeeded(double step) {
        next_step_ = std::max(next_step_, 2 * step);
        last_step_ = step;
        has_failed_ = false;
    }
    void failed(double step) {
        next_step_ = step / 2;
        has_failed_ = true;
    }
    void leapt(double step) { last_step_ = step; }
    void restart() {
        watch_.forget();
        next_step_ = 0;
        steps_to_singular_ = infinity;
    }

private:
    SingularityWatch watch_;
    double last_step_ = 0;
    double next_step_ = 0;
    bool has_failed_ = false;
    double steps_to_singular_ = infinity;
};

} // namespace mw
