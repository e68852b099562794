#include "model/solver/free_motion.h"

namespace mw {
namespace {

/// The most that a bar may turn in one step, in radians, and the turn that carries it across a singular pose.
constexpr double free_turn = 0.05;
constexpr double free_hop = 1e-3;
/// The most that a spring may swing, in radians of its phase, or a damper decay in one step.
constexpr double spring_phase = 0.04;
/// The steps a frame that these bounds are made for. More steps shorten all in proportion.
constexpr double usual_substeps = 4;
/// In seconds, and in radians a second: a whip's crack must not slow all that follows.
constexpr double peak_memory = 20;
constexpr double highest_peak = 60;

/// Estimates the largest eigenvalue of M⁻¹K or M⁻¹D by power iteration.
double largest_eigenvalue(MotionState& state, ForceElement::Coefficient coefficient) {
    Vector motion(state.v.size());
    for (size_t i = 0; i < motion.size(); ++i)
        motion[i] = std::sin(static_cast<double>(i * i + 1));
    const Vector still(motion.size());
    double growth = 1;
    for (int i = 0; i < 4 && growth > 0; ++i) {
        Vector product = still;
        for (const auto& element : state.applied.elements)
            element->add_product(coefficient, motion, growth, product);
        motion = state.system.response(product);
        growth = largest_change(still, motion);
    }
    return growth;
}

/// The hand closes a fixed share of the gap each moment, at a bounded speed. What swings about it is calmed.
void steer(System& system, Vector& v, const Hand& hand, double duration) {
    constexpr double eagerness = 20;
    constexpr double calming = 6;
    for (double& speed : v)
        speed *= std::exp(-calming * duration);
    system.project_velocity(v);
    const Mobility mobility(system, hand.handle);
    // Where the drives hold the handle, its ease is only that of the regularisation.
    if (mobility.ease() * system.heaviest() < 1e-6)
        return;
    const Vec2 gap = hand.aim - hand.handle.position(system.q);
    const Vec2 wanted = capped(gap * eagerness, std::max(10 * system.size(), 1.0));
    const Vector change = mobility.motion(wanted - mobility.velocity(v), 0.01 * mobility.ease());
    const double share = std::min(1.0, 2000 * duration / std::max(system.turn_of(change), 1e-300));
    for (size_t i = 0; i < v.size(); ++i)
        v[i] += share * change[i];
}

} // namespace

void FreeMotion::measure_springs(MotionState& state) {
    if (state.applied.elements.empty())
        return;
    const double frequency = std::sqrt(largest_eigenvalue(state, ForceElement::Coefficient::stiffness));
    const double decay_rate = largest_eigenvalue(state, ForceElement::Coefficient::damping);
    spring_step_ = spring_phase / std::max({frequency, decay_rate / 5, 1e-9});
}

double FreeMotion::longest_step(const MotionState& state, Pace& pace) {
    const double rate = state.system.turn_of(state.v);
    // RATTLE keeps energy only while its step stays the same, so this goes by the recent peak.
    recent_turn_rate_ =
        std::max(rate, std::min(recent_turn_rate_, highest_peak) * std::exp(-pace.last_step() / peak_memory));
    const double care = usual_substeps / substeps_;
    return pace.longest_step({.longest = std::min(1.0 / (60 * substeps_), care * spring_step_),
                              .for_turn = time_to_turn(care * free_turn, recent_turn_rate_),
                              .for_hop = time_to_turn(free_hop, rate)});
}

bool FreeMotion::try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) {
    System& system = state.system;
    const double duration = step.duration();
    kick(state, step.from(), duration / 2, notices);
    if (state.hand)
        steer(system, state.v, *state.hand, duration);
    if (!(system.turn_of(state.v) * duration <= 2 * free_turn))
        return false;

    step.drift(state);
    step.predict(system.q);
    if (!shake(system) || !step.landed_near_prediction(system) || !enforce_limits(system, metric()))
        return false;
    for (size_t i = 0; i < state.v.size(); ++i)
        state.v[i] += (system.q[i] - step.predicted()[i]) / duration;
    step.keep(state);

    system.linearise(metric());
    state.set_drive_rates(step.from() + duration);
    kick(state, step.from() + duration, duration / 2, notices);
    pace.look_ahead(state, SingularityWatch::Sign::determinant);
    return true;
}

void FreeMotion::kick(MotionState& state, double t, double duration, Notices& notices) {
    // The exact solution of v' = a - damping * v over this time.
    const double damping = state.applied.damping;
    const double decay = std::exp(-damping * duration);
    const double span = damping > 0 ? -std::expm1(-damping * duration) / damping : duration;
    const auto push = [&](Vector& v, const Vector& at) {
        state.applied.total(state.system.q, at, t, notices, impulse_);
        for (size_t i = 0; i < v.size(); ++i) {
            v[i] *= decay;
            impulse_[i] *= span;
        }
        state.system.project_velocity(v, &impulse_);
    };
    if (std::ranges::none_of(state.applied.elements, &ForceElement::depends_on_speed)) {
        push(state.v, state.v);
        return;
    }
    // Dampers act at the speed halfway through the kick, which keeps the step of second order.
    halfway_ = state.v;
    push(halfway_, state.v);
    for (size_t i = 0; i < halfway_.size(); ++i)
        halfway_[i] = (halfway_[i] + state.v[i]) / 2;
    push(state.v, halfway_);
}

} // namespace mw
