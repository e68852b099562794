#include "model/solver/rattle.h"

#include "model/solver/holds.h"
#include "model/solver/load_settling.h"
#include "model/solver/projection.h"

namespace mw {

bool Rattle::fourth_order_step(MotionState& state, TimeStep& step, Notices& notices) {
    constexpr double share = 0.4144907717943757; // 1 / (4 - ∛4), so that the cubes of the stages add up to nothing
    constexpr std::array<double, stages + 1> ends{0, share, 2 * share, 1 - 2 * share, 1 - share, 1};
    for (size_t i = 0; i < stages; ++i) {
        if (!stage(state, step, ends[i], ends[i + 1], notices))
            return false;
        if (i == 0)
            step.pass(share, state.system.q);
    }
    return true;
}

bool Rattle::single_stage_step(MotionState& state, const TimeStep& step, Notices& notices) {
    return stage(state, step, 0, 1, notices);
}

const Vector& Rattle::drift_velocity(MotionState& state, const TimeStep& step, Notices& notices) {
    predicted_ = led_ = state.v;
    kick(state, predicted_, step.from(), step.duration() / 2, step.duration() / 2, notices);
    return predicted_;
}

bool Rattle::stage(MotionState& state, const TimeStep& step, double from, double to, Notices& notices) {
    System& system = state.system;
    const double duration = (to - from) * step.duration();
    step.aim_drives(state, to, duration);
    before_ = system.q;
    if (state.leader != nullptr && !aim_leader(state, duration))
        return false;
    // With the rows' curvature in the kick, SHAKE is left only a correction of third order. So little harm is done
    // where it has to go by other gradients, as it does across a singular pose.
    kick(state, state.v, step.from() + from * step.duration(), duration / 2, duration / 2, notices);
    if (!(system.turn_of(state.v) * std::abs(duration) <= widest_turn))
        return false;

    state.drift(duration);
    predicted_ = system.q;
    if (!shake(system) || !landed_near(before_, predicted_, system))
        return false;
    for (size_t i = 0; i < state.v.size(); ++i)
        state.v[i] += (system.q[i] - predicted_[i]) / duration;

    const double t = step.from() + to * step.duration();
    system.linearise(System::Metric::mass);
    state.set_drive_rates(t);
    state.lead_velocities(led_);
    kick(state, state.v, t, duration / 2, 0, notices);
    return true;
}

bool Rattle::aim_leader(MotionState& state, double duration) {
    const bool is_clear = state.lead_from(before_);
    led_.resize(before_.size());
    const double rate = 1 / duration;
    for (size_t i = 0; i < led_.size(); ++i)
        led_[i] = (state.system.q[i] - before_[i]) * rate;
    state.system.q = before_;
    return is_clear;
}

void Rattle::kick(MotionState& state, Vector& v, double t, double duration, double lead, Notices& notices) {
    // The exact solution of v' = a - damping * v over this time.
    const double damping = state.applied.damping;
    const double decay = std::exp(-damping * duration);
    const double span = damping > 0 ? -std::expm1(-damping * duration) / damping : duration;
    state.applied.evaluate(state.instant(v, t), notices, loads_);
    const bool settles = state.applied.depend_on_speed();
    if (settles)
        unkicked_ = v;
    const auto push = [&](Vector& pushed, const Vector& at, double ahead) {
        state.applied.total(state.system.q, at, loads_, impulse_);
        renew_sliding({state.system, true, state.applied, state.drives, at, t, loads_}, state.rubs);
        add_friction(state.system, state.applied, state.rubs, Rubbing::sliding, impulse_);
        for (size_t i = 0; i < pushed.size(); ++i) {
            pushed[i] *= decay;
            impulse_[i] *= span;
        }
        if (state.leader != nullptr)
            state.follow(led_, pushed, impulse_);
        state.system.project_velocity(pushed, &impulse_, ahead);
    };
    if (state.rubs.empty() && std::ranges::none_of(state.applied.elements,
                                                   [](const auto& element) { return element->slopes().damping > 0; })) {
        push(v, v, lead);
    } else {
        // Dampers and friction act at the speed halfway through the kick, which keeps the stage of second order.
        halfway_ = v;
        push(halfway_, v, lead);
        for (size_t i = 0; i < halfway_.size(); ++i)
            halfway_[i] = (halfway_[i] + v[i]) / 2;
        push(v, halfway_, lead);
    }
    if (settles)
        settle_kick(state, v, t, span);
}

void Rattle::settle_kick(MotionState& state, Vector& v, double t, double span) {
    const Push push{state.applied, state.instant(unkicked_, t), [&](Vector forces) {
                        for (double& force : forces)
                            force *= span;
                        return state.system.response(forces);
                    }};
    if (settle_at_middle(push, loads_, v))
        return;
    met_steep_load_ = true;
    if (span > 0)
        settle_at_end(push, loads_, v);
}

} // namespace mw
