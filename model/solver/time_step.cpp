#include "model/solver/time_step.h"

namespace mw {

void TimeStep::begin(MotionState& state, double from, double duration, Notices& notices) {
    from_ = from;
    duration_ = duration;
    travel_ = 0;
    waypoint_.share = 0;
    is_steady_ = true;
    q_before_ = state.system.q;
    v_before_ = state.v;
    targets_before_.clear();
    targets_after_.clear();
    for (const Drive& drive : state.drives) {
        SumRow& row = state.row_of(drive);
        targets_before_.push_back(row.target);
        const double travel = drive.enabled ? drive.travel(from, duration, notices) : 0;
        const double rate = drive.lever * travel / duration;
        if (std::abs(rate - row.rate) > 1e-12 * std::abs(rate))
            is_steady_ = false;
        row.rate = rate;
        row.target += drive.lever * travel;
        targets_after_.push_back(row.target);
        travel_ = std::max(travel_, std::abs(travel) / drive.stride);
    }
}

bool TimeStep::cuts_a_corner(const MotionState& state) const {
    constexpr double golden_share = 0.381966; // which no round period fits into
    constexpr double widest_detour = 0.01;    // in strides
    Notices ignored;
    for (size_t i = 0; i < state.drives.size(); ++i) {
        const Drive& drive = state.drives[i];
        if (!drive.enabled || drive.blocked != 0 || drive.profile->is_steady())
            continue;
        const double steady = golden_share * (targets_after_[i] - targets_before_[i]) / drive.lever;
        if (std::abs(drive.travel(from_, golden_share * duration_, ignored) - steady) > widest_detour * drive.stride)
            return true;
    }
    return false;
}

void TimeStep::aim_drives(MotionState& state, double share, double span) const {
    Notices ignored; // `begin` has reported them
    for (size_t i = 0; i < state.drives.size(); ++i) {
        const Drive& drive = state.drives[i];
        const double travel = drive.enabled && share < 1 ? drive.travel(from_, share * duration_, ignored) : 0;
        const double target = share < 1 ? targets_before_[i] + drive.lever * travel : targets_after_[i];
        SumRow& row = state.row_of(drive);
        row.target = target;
        row.rate = row.active ? (target - row.value(state.system.q)) / span : 0;
    }
}

void TimeStep::count_travel(MotionState& state) const {
    for (size_t i = 0; i < state.drives.size(); ++i) {
        Drive& drive = state.drives[i];
        const double travel = (state.row_of(drive).target - targets_before_[i]) / drive.lever;
        drive.since_limit += std::abs(travel) / drive.stride;
        if (travel != 0)
            drive.blocked = 0;
    }
}

void TimeStep::keep(MotionState& state) const {
    count_travel(state);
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
