// Advances an island in time, by steps that it lengthens and shortens as they succeed and fail.
#include "model/solver/impasse.h"
#include "model/solver/island.h"

namespace mw {
namespace {

/// In strides: a driver that cannot move this far is at its limit.
constexpr double least_travel = 1e-8;
/// Closing in on a limit takes fewer failed steps than this. A linkage pulled taut creeps on within its tolerance for
/// ever.
constexpr int most_short_failures = 100;
constexpr int most_leaps = 3;

constexpr double steps_a_second_to_slow = 2e5;
constexpr int most_steps = 50'000;
/// In sizes.
constexpr double farthest_drift = 1e4;

} // namespace

bool Island::advance(double from, double duration, Notices& notices) {
    if (!assembled_)
        return true;
    if (state_.hand && (!is_free_ || jammed_)) {
        pull_now();
        return true;
    }
    if (jammed_ || (!is_free_ && state_.drives.empty()))
        return true;

    const std::optional<int> steps = take_steps(from, duration, notices);
    if (!steps || !is_free_)
        return steps.has_value();
    if (*steps > 1000 + steps_a_second_to_slow * duration) {
        for (double& speed : state_.v)
            speed /= 2;
        report(notices, {Notice::Kind::speed_capped, {}});
    }
    return !has_drifted_off();
}

Integrator& Island::integrator() {
    if (is_free_)
        return free_;
    return driven_;
}

void Island::linearise(double t) {
    state_.system.linearise(integrator().metric());
    state_.set_drive_rates(t);
    state_.system.project_velocity(state_.v);
    state_.is_linearised = true;
}

std::optional<int> Island::take_steps(double from, double duration, Notices& notices) {
    int steps = 0;
    Setbacks setbacks;
    for (double left = duration; left > 0; ++steps) {
        if (steps == most_steps)
            return std::nullopt;
        work_ += state_.v.size();
        const double t = from + (duration - left);
        if (!state_.is_linearised)
            linearise(t);
        if (steps == 0 && is_free_)
            free_.measure_springs(state_);
        const std::optional<double> covered = step_on(t, left, setbacks, notices);
        if (!covered)
            break;
        left -= *covered;
    }
    return steps;
}

std::optional<double> Island::step_on(double t, double left, Setbacks& setbacks, Notices& notices) {
    const double duration = left / std::max(1.0, std::ceil(left / integrator().longest_step(state_, pace_) - 1e-9));
    step_.begin(state_, t, duration, notices);
    if (integrator().try_step(state_, step_, pace_, notices)) {
        pace_.succeeded(duration);
        return duration;
    }
    step_.undo(state_);
    const bool is_short = !(duration > 1e-5);
    const bool can_be_shorter = step_.travel() > least_travel || duration > 1e-6;
    if (is_short && !(can_be_shorter && ++setbacks.short_failures < most_short_failures))
        return leap_on(t, left, setbacks, notices);
    pace_.failed(duration);
    return 0.0;
}

std::optional<double> Island::leap_on(double t, double left, Setbacks& setbacks, Notices& notices) {
    const double failed_travel = step_.travel();
    const double duration = std::min(left, failed_travel > 0 ? step_.duration() * leap_travel / failed_travel : 1e-4);
    setbacks.short_failures = 0;
    state_.system.linearise(integrator().metric());
    step_.begin(state_, t, duration, notices);
    const bool leapt = try_leap(state_, step_) && ++setbacks.leaps <= most_leaps;
    restart();
    if (leapt) {
        pace_.leapt(duration);
        return duration;
    }
    jammed_ = meet_limit(state_, step_, notices) == Impasse::jammed;
    if (failed_travel == 0 || jammed_)
        return std::nullopt;
    return 0.0;
}

bool Island::has_drifted_off() const {
    const System& system = state_.system;
    const double farthest = farthest_drift * std::max(system.size(), 0.1);
    return !std::ranges::all_of(layout_->joints, [&](const auto& joint) {
        return distance(joint.second.in(system.equations().start), joint.second.in(system.q)) < farthest;
    });
}

} // namespace mw
