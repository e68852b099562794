#include "model/solver/free_motion.h"

#include "model/core/frame_rate.h"
#include "model/solver/steering.h"
#include "model/solver/stiffness.h"

namespace mw {
namespace {

/// The stages a frame that the bounds below are made for.
constexpr double usual_substeps = 4;
/// In radians of a bar's turning or of a vibration: a step of fourth order, and one of second.
constexpr double fourth_order_phase = 0.2;
constexpr double second_order_phase = 0.04;
/// In radians: steps close in on a singular pose until it seems this near, and then one step takes four times that.
/// Where several loops go flat at once, it is up to three times as far as it seems.
constexpr double free_hop = 5e-4;
/// In sizes: how nearly a blow is located, and the amplitude under which a quick vibration may be left out.
constexpr double usual_slack = 1e-6;
/// The share of a load by which it may stray from a straight line within a step.
constexpr double widest_ripple = 0.02;
/// In seconds. No step is halved for the sake of a load below this, and one that strays in some on end is reported.
constexpr double shortest_for_loads = 1e-5;

/// Explicit steps are kept up to this many times as short as the motion needs, since implicit ones cost about that
/// much.
constexpr double worth_of_explicit = 8;
/// In radians a second. A vibration that stays above it for some steps is damped out by long implicit ones.
constexpr double highest_tempo = 2e4;
constexpr int steps_to_be_sure = 16;
constexpr int steps_to_damp = 32;
/// After a load has jumped with its speed, as friction does, this many steps have a single stage.
constexpr int steps_after_steep_load = 8;

double usual_second_order_step(double rate) {
    return std::min(1 / (frames_a_second * usual_substeps), time_to_turn(second_order_phase, rate));
}

double deepest_overshoot(const System& system) {
    double deepest = 0;
    for (const SumRow& row : system.sums)
        if (row.sense != SumRow::Sense::equal)
            deepest = std::max(deepest, row.overshoot(system.q));
    return deepest;
}

/// A friction that sticks holds like any other row throughout the step, but not against a blow.
void set_sticking(MotionState& state, bool may_stick) {
    for (size_t i = 0; i < state.rubs.size(); ++i) {
        SumRow& row = state.system.sums[state.applied.frictions[i].row];
        row.active = may_stick && state.rubs[i].sticks;
        row.target = row.value(state.system.q);
    }
}

void hold_by_friction(MotionState& state) {
    if (state.hand || std::ranges::none_of(state.rubs, &Rub::sticks))
        return;
    set_sticking(state, true);
    state.system.linearise(System::Metric::mass);
}

Id stiffest_element(const AppliedForces& applied) {
    const auto stiffness = [](const auto& element) { return element->slopes().stiffness; };
    return (*std::ranges::max_element(applied.elements, {}, stiffness))->owner();
}

} // namespace

FreeMotion::FreeMotion(int substeps) : care_(usual_substeps / substeps) {}

void FreeMotion::restart() {
    tempo_ = {};
    shrill_steps_ = 0;
    damping_steps_ = rippled_steps_ = 0;
    implicit_.restart();
}

void FreeMotion::classify(const MotionState& state, int freedom) {
    // With little freedom a motion repeats itself. With much, its peaks are a whip's cracks, which must not slow all
    // that follows.
    memory_ = std::clamp(128.0 / freedom, 2.0, 64.0);
    has_weightless_motion_ = !state.applied.elements.empty() && can_move_without_mass(state.system);
}

void FreeMotion::measure_springs(MotionState& state) {
    quickest_response_ = has_weightless_motion_ ? infinity : quickest_response(state);
}

double FreeMotion::phase_of(Method method) const {
    // Fourth order needs less shortening than that to gain on the square of the accuracy.
    return method == Method::fourth_order ? fourth_order_phase * std::pow(care_, 0.75) : second_order_phase * care_;
}

double FreeMotion::slack(const System& system) const {
    return std::max(usual_slack * care_ * care_ * system.size(), 10 * system.acceptable());
}

double FreeMotion::longest_step(const MotionState& state, Pace& pace) {
    const double turning = state.system.turn_of(state.v);
    const double rate = std::max(turning, tempo_.rate());
    const auto needed_by = [&](Method method) {
        return method == Method::fourth_order ? std::min(care_ / frames_a_second, time_to_turn(phase_of(method), rate))
                                              : (damping_steps_ > 0 ? 1 : care_) * usual_second_order_step(rate);
    };
    const bool is_stiff = needed_by(Method::fourth_order) * quickest_response_ > worth_of_explicit;
    if (is_stiff || damping_steps_ > 0)
        method_ = Method::implicit;
    else
        method_ = state.hand || steep_steps_ > 0 ? Method::single_stage : Method::fourth_order;
    const double stable = method_ == Method::implicit ? infinity : time_to_turn(1, quickest_response_);
    wanted_step_ = std::min(needed_by(method_), stable);
    const double hop = time_to_turn(free_hop, turning);
    const double step = pace.longest_step({.longest = wanted_step_, .for_hop = hop / 2});
    // Rounding error grows without bound towards the pose, so no accuracy makes the step across it any shorter.
    const double across = std::min({4 * hop, stable, usual_second_order_step(rate)});
    return 4 * pace.time_to_singular() < across && !pace.has_failed() ? std::max(step, across) : step;
}

StepOutcome FreeMotion::try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) {
    state.system.set_refining(care_ < 1 || pace.steps_to_singular() < 4);
    if (skips_a_load(state, step, notices))
        return StepOutcome::too_long;
    if (state.hand)
        steer(state.system, state.v, *state.hand, step.duration());
    hold_by_friction(state);
    rest_on_stops(state, step, notices);
    const bool has_moved = move(state, step, pace, notices);
    steep_steps_ = rattle_.take_steepness() ? steps_after_steep_load : std::max(steep_steps_ - 1, 0);
    if (steep_steps_ > 0 && method_ == Method::fourth_order)
        return StepOutcome::too_long;
    if (!has_moved)
        return StepOutcome::failed;
    const Tempo::Reading reading = state.hand || damping_steps_ > 0 ? Tempo::Reading() : tempo_.read(state, step);
    if (is_too_long(state, step, reading))
        return StepOutcome::too_long;
    const bool is_struck = state.system.press_limits();
    if (is_struck && !meet_stops(state))
        return StepOutcome::failed;

    const bool is_slowed = damping_steps_ > 0 && slow_thrashing(state, notices);
    learn(state, step, reading, notices);
    if (method_ == Method::implicit)
        implicit_.keep(step.duration());
    if (method_ != Method::implicit || is_struck || is_slowed)
        implicit_.forget();
    step.keep(state);
    pace.look_ahead(state, SingularityWatch::Sign::determinant);
    return StepOutcome::taken;
}

bool FreeMotion::skips_a_load(MotionState& state, const TimeStep& step, Notices& notices) {
    const LoadRipple ripple = find_ripple(state, step, widest_ripple * std::pow(care_, 1.5));
    // Taken for steady, it would have a whole second to move a joint by more than the slack.
    if (ripple.acceleration <= slack(state.system)) {
        rippled_steps_ = std::max(rippled_steps_ - 1, 0);
        return false;
    }
    if (step.duration() > shortest_for_loads * care_)
        return true;
    if (++rippled_steps_ > steps_to_be_sure)
        report(notices, {Notice::Kind::hasty_formula, {ripple.load}});
    return false;
}

/// A stop that is touched, and that the motion would go into, holds like any other row throughout the step.
void FreeMotion::rest_on_stops(MotionState& state, const TimeStep& step, Notices& notices) {
    System& system = state.system;
    const Vector* heading = nullptr;
    bool rests = false;
    for (size_t i = 0; i < system.sums.size(); ++i) {
        SumRow& row = system.sums[i];
        if (row.sense == SumRow::Sense::equal || row.overshoot(system.q) < -system.acceptable() ||
            std::ranges::binary_search(state.idle_stops, i))
            continue;
        if (heading == nullptr)
            heading = &rattle_.drift_velocity(state, step, notices);
        const double rate = row.rate_at(system.q, *heading) + row.curvature(system.q, state.v) * step.duration() / 2;
        row.active = rate * row.inward() > 0;
        rests = rests || row.active;
    }
    if (rests)
        system.linearise(metric());
}

bool FreeMotion::move(MotionState& state, TimeStep& step, const Pace& pace, Notices& notices) {
    if (method_ == Method::implicit)
        return implicit_.take(state, step, notices);
    // Five stages would cross a singular pose three times, and are wasted on the last few steps towards it.
    const bool hops = step.duration() > 0.6 * pace.time_to_singular();
    const bool closes_in = pace.steps_to_singular() < 4 && pace.time_to_singular() < wanted_step_ / 10;
    if (method_ == Method::single_stage || hops || closes_in)
        return rattle_.single_stage_step(state, step, notices);
    return rattle_.fourth_order_step(state, step, notices);
}

bool FreeMotion::is_too_long(const MotionState& state, const TimeStep& step, const Tempo::Reading& reading) const {
    const bool is_first_order = method_ == Method::implicit && !implicit_.has_history();
    const bool is_coarse = is_first_order || reading.rate * step.duration() > 2 * phase_of(method_);
    const double enough = slack(state.system);
    return (is_coarse && reading.miss > enough) || (!state.hand && deepest_overshoot(state.system) > enough);
}

/// The blow is wholly inelastic.
bool FreeMotion::meet_stops(MotionState& state) {
    set_sticking(state, false);
    const Vector struck = state.system.q;
    if (!project(state.system, metric()) || !enforce_limits(state.system, metric())) {
        // A stop that was rested on may have to give way, as a rope does when its load lands.
        state.system.q = struck;
        state.system.release_limits();
        if (!enforce_limits(state.system, metric()))
            return false;
    }
    state.system.linearise(metric());
    state.system.project_velocity(state.v);
    return true;
}

/// A vibration so wide that it whirls the bars keeps the steps too short to damp it, so its speeds are halved instead.
bool FreeMotion::slow_thrashing(MotionState& state, Notices& notices) {
    if (state.system.turn_of(state.v) < second_order_phase * highest_tempo / 2)
        return false;
    for (double& speed : state.v)
        speed /= 2;
    state.system.project_velocity(state.v);
    report(notices, {Notice::Kind::speed_capped, {}});
    tempo_ = {};
    damping_steps_ = steps_to_damp;
    return true;
}

void FreeMotion::learn(const MotionState& state, const TimeStep& step, const Tempo::Reading& reading,
                       Notices& notices) {
    // A step that was taken without resolving what it shows has seen only a slight blow or shiver.
    const bool is_telling =
        reading.rate * step.duration() < 1 && (method_ != Method::implicit || implicit_.has_history());
    const double rate = is_telling ? reading.rate : 0;
    tempo_.learn(reading.speed, std::max(rate, state.system.turn_of(state.v)),
                 phase_of(method_) / fourth_order_phase / memory_);

    damping_steps_ = std::max(damping_steps_ - 1, 0);
    const bool is_shrill =
        rate > highest_tempo && quickest_response_ > highest_tempo && !state.applied.elements.empty();
    // A wide vibration is slower for part of each swing.
    shrill_steps_ = std::max(shrill_steps_ + (is_shrill ? care_ : -care_ / 4), 0.0);
    if (shrill_steps_ < steps_to_be_sure)
        return;
    report(notices, {Notice::Kind::vibration_damped, {stiffest_element(state.applied)}});
    tempo_ = {};
    shrill_steps_ = 0;
    damping_steps_ = steps_to_damp;
}

} // namespace mw
