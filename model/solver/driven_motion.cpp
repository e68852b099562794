#include "model/solver/driven_motion.h"

#include "model/solver/closed_form.h"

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

void DrivenMotion::restart() {
    guess_.forget();
    leader_step_ = infinity;
}

double DrivenMotion::longest_step(const MotionState& state, Pace& pace) {
    const double rate = state.system.turn_of(state.v);
    return pace.longest_step({.longest = leader_step_,
                              .for_turn = time_to_turn(driven_turn, rate),
                              .for_hop = time_to_turn(driven_hop, rate)});
}

StepOutcome DrivenMotion::try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& /*notices*/) {
    System& system = state.system;
    if (!step.is_steady()) {
        state.lead_velocities();
        system.project_velocity(state.v);
    }
    const double duration = step.duration();
    const double turn = system.turn_of(state.v) * duration;
    const bool is_even =
        step.is_steady() && turn > smooth_turn && std::abs(duration - pace.last_step()) < 0.01 * duration;
    if (!is_even)
        guess_.forget();

    const size_t factorised = system.factorisations();
    if (const StepOutcome outcome = turn <= 2 * driven_turn ? move(state, step) : StepOutcome::failed;
        outcome != StepOutcome::taken) {
        guess_.forget();
        return outcome;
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

StepOutcome DrivenMotion::move(MotionState& state, const TimeStep& step) {
    System& system = state.system;
    state.drift(step.duration());
    guess_.bend(system.q, state.v, step.duration());
    if (state.leader != nullptr) {
        const Clearance clearance = state.leader->place(step.q_before(), system);
        leader_step_ = step.duration() * room_after(clearance);
        if (const ClosedForm::Verdict verdict = judge(clearance); verdict != ClosedForm::Verdict::clear)
            return verdict == ClosedForm::Verdict::too_long ? StepOutcome::too_long : StepOutcome::failed;
    }
    predicted_ = system.q;
    const bool has_landed = project(system, metric()) && landed_near(step.q_before(), predicted_, system) &&
                            enforce_limits(system, metric());
    return has_landed ? StepOutcome::taken : StepOutcome::failed;
}

void DrivenMotion::find_velocities(MotionState& state, const TimeStep& step, size_t factorisations) const {
    state.set_drive_rates(step.from() + step.duration());
    state.lead_velocities();
    // One factorisation that served the whole projection is near enough to serve the velocities too.
    if (!guess_.empty() && factorisations == 1) {
        state.system.correct_velocity(state.v);
    } else {
        state.system.linearise(metric());
        state.system.project_velocity(state.v);
    }
}

} // namespace mw
