#include "model/solver/driven_motion.h"

namespace mw {
namespace {

/// The most that a bar may turn in one step, in radians, and the turn that carries it across a singular pose.
constexpr double driven_turn = 0.2;
constexpr double driven_hop = 2e-5;

/// The path is extended as a cubic only over even steps that turn this much, and with a singular pose this many steps
/// off. Elsewhere its bend is mostly the error of the projection.
constexpr double smooth_turn = 1e-3;
constexpr double smooth_steps = 4;

} // namespace

double DrivenMotion::longest_step(const MotionState& state, Pace& pace) {
    const double rate = state.system.turn_of(state.v);
    return pace.longest_step({.for_turn = time_to_turn(driven_turn, rate), .for_hop = time_to_turn(driven_hop, rate)});
}

StepOutcome DrivenMotion::try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& /*notices*/) {
    System& system = state.system;
    if (!step.is_steady()) {
        state.lead_velocities(state.v);
        system.project_velocity(state.v);
    }
    const double duration = step.duration();
    const double turn = system.turn_of(state.v) * duration;
    const bool is_even =
        step.is_steady() && turn > smooth_turn && std::abs(duration - pace.last_step()) < 0.01 * duration;
    if (!is_even)
        guess_.forget();

    const size_t factorised = system.factorisations();
    if (!(turn <= 2 * driven_turn) || !move(state, step)) {
        guess_.forget();
        return StepOutcome::failed;
    }
    step.keep(state);
    const size_t factorisations = system.factorisations() - factorised;
    find_velocities(state, step, factorisations);
    pace.look_ahead(state, SingularityWatch::Sign::any_pivot);

    // A path that needed no correction, such as a gear train's, has no bend but rounding error.
    if (state.is_linearised && is_even && factorisations > 0 && pace.steps_to_singular() > smooth_steps)
        guess_.learn(step.q_before(), step.v_before(), system.q, state.v, duration);
    else
        guess_.forget();
    return StepOutcome::taken;
}

bool DrivenMotion::move(MotionState& state, const TimeStep& step) {
    System& system = state.system;
    state.drift(step.duration());
    guess_.bend(system.q, state.v, step.duration());
    if (!state.lead_from(step.q_before()))
        return false;
    predicted_ = system.q;
    return project(system, metric()) && landed_near(step.q_before(), predicted_, system) &&
           enforce_limits(system, metric());
}

void DrivenMotion::find_velocities(MotionState& state, const TimeStep& step, size_t factorisations) const {
    state.set_drive_rates(step.from() + step.duration());
    state.lead_velocities(state.v);
    // One factorisation that served the whole projection is near enough to serve the velocities too.
    if (!guess_.empty() && factorisations == 1) {
        state.system.correct_velocity(state.v);
    } else {
        state.system.linearise(metric());
        state.system.project_velocity(state.v);
    }
}

} // namespace mw
