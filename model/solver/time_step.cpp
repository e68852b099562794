#include "model/solver/time_step.h"

#include "model/solver/projection.h"

namespace mw {

void TimeStep::begin(MotionState& state, double from, double duration, Notices& notices) {
    from_ = from;
    duration_ = duration;
    travel_ = 0;
    is_steady_ = true;
    q_before_ = state.system.q;
    v_before_ = state.v;
    targets_before_.clear();
    for (const Drive& drive : state.drives) {
        SumRow& row = state.row_of(drive);
        targets_before_.push_back(row.target);
        const double travel = drive.enabled ? drive.travel(from, duration, notices) : 0;
        const double rate = drive.lever * travel / duration;
        if (std::abs(rate - row.rate) > 1e-12 * std::abs(rate))
            is_steady_ = false;
        row.rate = rate;
        row.target += drive.lever * travel;
        travel_ = std::max(travel_, std::abs(travel) / drive.stride);
    }
}

void TimeStep::drift(MotionState& state) const {
    for (size_t i = 0; i < state.v.size(); ++i)
        state.system.q[i] += duration_ * state.v[i];
}

bool TimeStep::landed_near_prediction(const System& system) const {
    return largest_change(predicted_, system.q) <=
           0.25 * largest_change(q_before_, predicted_) + 10 * system.acceptable();
}

void TimeStep::keep(MotionState& state) const {
    for (size_t i = 0; i < state.drives.size(); ++i) {
        Drive& drive = state.drives[i];
        const double travel = (state.row_of(drive).target - targets_before_[i]) / drive.lever;
        drive.since_limit += std::abs(travel) / drive.stride;
        if (travel != 0)
            drive.blocked = 0;
    }
    state.accept();
}

void TimeStep::undo(MotionState& state) const {
    state.system.q = q_before_;
    state.v = v_before_;
    for (size_t i = 0; i < state.drives.size(); ++i)
        state.row_of(state.drives[i]).target = targets_before_[i];
    state.system.release_limits();
    state.is_linearised = false;
}

} // namespace mw
