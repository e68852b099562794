// Advances an island in time, by steps that it lengthens and shortens as they succeed and fail.
#include "model/solver/impasse.h"
#include "model/solver/island.h"

#include <numeric>

namespace mw {
namespace {

/// In strides: a driver that cannot move this far is at its limit.
constexpr double least_travel = 1e-8;
/// Closing in on a limit takes fewer failed steps than this. A linkage pulled taut creeps on within its tolerance for
/// ever.
constexpr int most_short_failures = 100;
constexpr int most_leaps = 3;

/// In seconds: with no driver under way, a step that fails is halved down to this.
constexpr double shortest_free_step = 1e-10;

/// In radians a second, and the radians that a whip's crack may add.
constexpr double fastest_turning = 1e4;
constexpr double crack = 50;
/// In one call, at the usual accuracy.
constexpr double most_steps = 50'000;
/// How many steps in closed form count as the work of a general one.
constexpr size_t closed_steps_to_one = 16;
/// In sizes.
constexpr double farthest_drift = 1e4;

/// Whether a leap left the kinetic energy within a hundredth of what it was.
bool keeps_its_speed(const MotionState& state, const TimeStep& step) {
    const auto energy = [&](const Vector& v) {
        const Vector momentum = state.system.equations().mass_times(v);
        return std::inner_product(v.begin(), v.end(), momentum.begin(), 0.0);
    };
    return energy(step.v_before()) == 0 || std::abs(energy(state.v) / energy(step.v_before()) - 1) < 0.01;
}

} // namespace

bool Island::advance(double from, double duration, Notices& notices) {
    if (!assembled_)
        return true;
    if (state_.hand && (!is_free_ || jammed_)) {
        pull_now();
        return true;
    }
    if (jammed_ || (!is_free_ && state_.drives.empty() && !touches_.concern(state_)))
        return true;

    if (!closed_.is_in_charge() && duration > 0)
        hand_back();
    const double left = closure() == Closure::whole ? take_closed_steps(from, duration, notices) : duration;
    if (left == 0)
        return true;

    Tally tally;
    if (closure() == Closure::part)
        closed_.narrow(state_);
    const bool has_ended = take_steps(from + (duration - left), left, tally, notices);
    closed_.widen(state_);
    if (!has_ended)
        return false;
    if (!is_free_)
        return true;
    if (tally.turned > crack + fastest_turning * duration) {
        for (double& speed : state_.v)
            speed /= 2;
        report(notices, {Notice::Kind::speed_capped, {}});
    }
    return !has_drifted_off();
}

void Island::hand_back() {
    // What a closed form leaves to solve may be closing in on a singular pose of its own, and it has no reduction.
    const bool can_lead = integrator().can_be_led() && !pace_.has_failed() && pace_.steps_to_singular() > 8 &&
                          !state_.system.is_reduced();
    if (!(closed_.is_whole() || can_lead) || !closed_.fits(state_.system))
        return;
    closed_.take_charge(state_);
    change_solver();
}

void Island::hand_over() {
    if (!closed_.is_in_charge())
        return;
    closed_.hand_over(state_);
    change_solver();
}

double Island::take_closed_steps(double from, double duration, Notices& notices) {
    const ClosedMotion::Run run = closed_.run(state_, step_, from, duration, notices);
    work_ += state_.system.q.size() * (1 + run.steps / closed_steps_to_one);
    if (run.left > 0)
        hand_over();
    return run.left;
}

Integrator& Island::integrator() {
    if (is_free_)
        return free_;
    return driven_;
}

void Island::linearise(double t) {
    state_.system.linearise(integrator().metric());
    state_.set_drive_rates(t);
    if (is_free_ && closed_.is_in_charge()) {
        Vector led = state_.v;
        Vector impulse(led.size());
        state_.lead_velocities(led);
        state_.follow(led, state_.v, impulse);
        state_.system.project_velocity(state_.v, &impulse);
    } else {
        state_.lead_velocities(state_.v);
        state_.system.project_velocity(state_.v);
    }
    state_.is_linearised = true;
}

bool Island::take_steps(double from, double duration, Tally& tally, Notices& notices) {
    int steps = 0;
    for (double left = duration; left > 0; ++steps) {
        if (steps >= most_steps / (is_free_ ? free_.care() : 1))
            return false;
        work_ += state_.v.size() * (is_free_ ? FreeMotion::stages : 1);
        const double t = from + (duration - left);
        if (!state_.is_linearised) {
            linearise(t);
            review_touches(t, true, notices);
        }
        if (jammed_)
            break;
        if (steps == 0 && is_free_)
            free_.measure_springs(state_);
        const std::optional<double> covered = step_on(t, left, tally, notices);
        if (!covered)
            break;
        left -= *covered;
    }
    return true;
}

std::optional<double> Island::step_on(double t, double left, Tally& tally, Notices& notices) {
    double longest = integrator().longest_step(state_, pace_);
    if (closed_.is_in_charge() && !integrator().can_be_led()) {
        hand_over();
        return 0.0;
    }
    if (closed_.is_in_charge())
        longest = std::min(longest, closed_.longest_step() * (is_free_ ? std::min(free_.care(), 1.0) : 1));
    const double duration = left / std::max(1.0, std::ceil(left / longest - 1e-9));
    step_.begin(state_, t, duration, notices);
    if (step_.travel() > 0 && (pace_.has_failed() || pace_.steps_to_singular() < 8))
        approach_.note(state_.system);
    const StepOutcome outcome = try_step(notices);
    if (outcome == StepOutcome::taken) {
        pace_.succeeded(duration);
        tally.turned += is_free_ ? state_.system.turn_of(state_.v) * duration : 0;
        return duration;
    }
    step_.undo(state_);
    if (outcome == StepOutcome::failed && closed_.is_in_charge()) {
        hand_over();
        return 0.0;
    }
    const bool is_short = outcome == StepOutcome::failed && !(duration > 1e-5);
    const bool can_be_shorter =
        step_.travel() > least_travel || duration > (step_.travel() > 0 ? 1e-6 : shortest_free_step);
    if (is_short && !(can_be_shorter && ++tally.short_failures < most_short_failures))
        return loosen(t, notices) ? 0.0 : leap_on(t, left, tally, notices);
    pace_.failed(duration);
    return 0.0;
}

StepOutcome Island::try_step(Notices& notices) {
    if (step_.cuts_a_corner(state_))
        return StepOutcome::too_long;
    const StepOutcome led = closed_.is_in_charge() ? closed_.try_out(state_, step_) : StepOutcome::taken;
    const StepOutcome outcome = led == StepOutcome::taken ? integrator().try_step(state_, step_, pace_, notices) : led;
    return outcome == StepOutcome::taken && !finish_step(notices) ? StepOutcome::too_long : outcome;
}

std::optional<double> Island::leap_on(double t, double left, Tally& tally, Notices& notices) {
    const double failed_travel = step_.travel();
    const double duration = std::min(left, failed_travel > 0 ? step_.duration() * leap_travel / failed_travel : 1e-4);
    tally.short_failures = 0;
    state_.system.linearise(integrator().metric());
    step_.begin(state_, t, duration, notices);
    const bool leapt = try_leap(state_, step_) && ++tally.leaps <= most_leaps;
    restart();
    if (leapt) {
        if (is_free_ && !keeps_its_speed(state_, step_))
            report(notices, {Notice::Kind::halted, {}});
        pace_.leapt(duration);
        return duration;
    }
    jammed_ = meet_limit(state_, step_, approach_, notices) == Impasse::jammed;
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
