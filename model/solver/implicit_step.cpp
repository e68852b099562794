// A stage is solved by Newton's method on the system's own matrix. Multiplied by `scale` = ε τ², its equations are
//
//     εM (q - from - τ speed) = scale · (F - Jᵀλ - SᵀT)      C(q) = 0      T = effort(q, v)
//
// where S is the gradient of the elements' lengths. Their tensions T are unknowns like the multipliers λ, so an element
// is a row that gives way, and an endlessly stiff one is just a link.
#include "model/solver/implicit_step.h"

#include "model/solver/holds.h"
#include "model/solver/load_settling.h"
#include "model/solver/projection.h"

#include <utility>

namespace mw {
namespace {

/// 1 - 1/√2, with which both stages have the same τ.
constexpr double stage_share = 0.2928932188134524;
constexpr int most_newton_steps = 25;
/// In one Newton step: the most that a bar turns, and that an element's ends move against its length.
constexpr double trusted_turn = 0.3;

/// A weightless joint that starts out of balance, or snaps through, would ring for ever on its padding. So that is
/// calmed at first, and whenever the padding has this share of the kinetic energy: for this many seconds, at this rate.
constexpr double ringing_share = 1e-3;
constexpr double calming_time = 0.03;
constexpr double calming_rate = 2000;

Vector plus(Vector sum, double factor, const Vector& other) {
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * other[i];
    return sum;
}

Vector slope_between(const Vector& from, Vector to, double duration) {
    for (size_t i = 0; i < to.size(); ++i)
        to[i] = (to[i] - from[i]) / duration;
    return to;
}

bool is_ringing(const MotionState& state) {
    const Vector momentum = state.system.equations().mass_times(state.v);
    double excess = 0;
    for (size_t i = 0; i < momentum.size(); ++i)
        excess += state.v[i] * (state.system.padding()[i] * state.v[i] - ringing_share * momentum[i]);
    return excess > 0;
}

double trusted_share(const MotionState& state, const Vector& change) {
    double turn = state.system.turn_of(change);
    for (const auto& element : state.applied.elements)
        turn = std::max(turn, element->turn_of(state.system.q, change, state.system.size()));
    return turn > trusted_turn ? trusted_turn / turn : 1;
}

/// A Newton step, with the loads that depend on speed made to agree with where it leads.
Vector settled(MotionState& state, const Instant& now, const Vector& change, double tau, double scale,
               LoadValues& loads) {
    const Vector none(change.size());
    Vector v = plus(now.v, 1 / tau, change);
    settle_at_end({state.applied, now,
                   [&](const Vector& forces) { return state.system.solve(plus(none, scale / tau, forces), {}); }},
                  loads, v);
    return plus(none, tau, plus(v, -1, now.v));
}

} // namespace

bool ImplicitStep::take(MotionState& state, const TimeStep& step, Notices& notices) {
    System& system = state.system;
    const Vector& q0 = step.q_before();
    const Vector v0 = state.v;
    const double h = step.duration();
    const double tau = has_history() ? stage_share * h : h / 2;
    if (is_ringing(state))
        calm_for_ = 0;
    multipliers_.resize(system.row_count());
    tensions_.resize(state.applied.elements.size());

    const Stage first = has_history() ? Stage{plus(q0, tau, v0), plus(v0, tau, acceleration_), tau, 2 * stage_share}
                                      : Stage{q0, v0, tau, 0.5};
    if (has_history())
        state.drift(first.share * h);
    if (!solve(state, step, first, notices))
        return false;

    // The backward difference starts from a little beyond the first stage.
    const double beyond = has_history() ? (1 + std::sqrt(2.0)) / 2 : 1;
    const Stage second{plus(q0, beyond, slope_between(q0, system.q, 1)),
                       plus(v0, beyond, slope_between(v0, state.v, 1)), tau, 1};
    if (has_history())
        state.drift((1 - first.share) * h);
    if (!solve(state, step, second, notices))
        return false;
    last_acceleration_ = slope_between(second.speed, state.v, tau);

    system.linearise(System::Metric::mass);
    state.set_drive_rates(step.from() + h);
    system.project_velocity(state.v);
    return system.turn_of(slope_between(q0, system.q, 1)) <= trusted_turn || !has_history();
}

void ImplicitStep::keep(double duration) {
    acceleration_ = last_acceleration_;
    calm_for_ += duration;
}

bool ImplicitStep::solve(MotionState& state, const TimeStep& step, const Stage& stage, Notices& notices) {
    System& system = state.system;
    const double t = step.from() + stage.share * step.duration();
    step.aim_drives(state, stage.share, stage.tau);
    const double scale = system.regularisation() * stage.tau * stage.tau / (1 + state.applied.damping * stage.tau);
    double moved = infinity;
    for (int i = 0; i <= most_newton_steps; ++i) {
        const double error = system.evaluate();
        state.v = slope_between(stage.from, system.q, stage.tau);
        if (moved <= system.acceptable() && error <= system.tight())
            return true;
        if (!std::isfinite(error))
            break;

        Vector steady = state.applied.weight;
        add_friction(system, state.applied, state.rubs, Rubbing::sliding, steady);
        Vector load = plus(inertial_load(state, stage), scale, steady);
        const Instant now = state.instant(state.v, t);
        loads_.resize(state.applied.loads.size());
        for (size_t k = 0; k < loads_.size(); ++k) // those that depend on speed are unknowns, which `settled` improves
            if (i == 0 || !state.applied.loads[k]->depends_on_speed())
                loads_[k] = state.applied.loads[k]->value(now, notices);
        state.applied.for_each_load_force(system.q, loads_,
                                          [&](Id, Slot slot, double force) { load[slot] += scale * force; });
        add_elements(state, stage.tau, scale, load);
        add_distances(system, scale);
        system.linearise(ties_);
        Vector change = system.solve(load, plus(system.residuals(), scale, multipliers_));
        if (state.applied.depend_on_speed())
            change = settled(state, now, change, stage.tau, scale, loads_);
        update_forces(state, change, scale);
        system.q = plus(system.q, trusted_share(state, change), change);
        moved = largest_change(Vector(change.size()), change);
    }
    multipliers_.clear();
    tensions_.clear();
    return false;
}

/// εM τ (speed - v), less what the scene's damping takes.
Vector ImplicitStep::inertial_load(const MotionState& state, const Stage& stage) const {
    const System& system = state.system;
    const double kept = 1 / (1 + state.applied.damping * stage.tau);
    const double kept_on_padding = calm_for_ < calming_time ? kept * std::exp(-calming_rate * stage.tau) : kept;
    Vector load = system.equations().mass_times(plus(state.v, -kept, stage.speed));
    for (size_t i = 0; i < load.size(); ++i) {
        load[i] += system.padding()[i] * (state.v[i] - kept_on_padding * stage.speed[i]);
        load[i] *= -system.regularisation() * stage.tau;
    }
    return load;
}

void ImplicitStep::add_elements(const MotionState& state, double tau, double scale, Vector& load) {
    const System& system = state.system;
    ties_.clear();
    shortfalls_.clear();
    for (size_t i = 0; i < tensions_.size(); ++i) {
        const ForceElement& element = *state.applied.elements[i];
        const double stiffness = scale * (element.slopes().stiffness + element.slopes().damping / tau);
        shortfalls_.push_back(scale * (element.effort(system.q, state.v) - tensions_[i]) / (1 + stiffness));
        element.for_each_pull(system.q, scale * tensions_[i] + shortfalls_[i],
                              [&](Id, Slot slot, double force) { load[slot] += force; });
        ties_.push_back(element.tie(system.q, stiffness / (1 + stiffness), scale * tensions_[i], system.size()));
    }
}

void ImplicitStep::add_distances(const System& system, double scale) {
    const std::vector<DistanceRow>& rows = system.equations().distances;
    for (size_t i = 0; i < rows.size(); ++i)
        if (!system.is_repeat(i))
            ties_.push_back({{rows[i].a, rows[i].b},
                             unit(offset_between(rows[i].a, rows[i].b, system.q)),
                             0,
                             scale * std::abs(multipliers_[i]) / rows[i].length});
}

void ImplicitStep::update_forces(const MotionState& state, const Vector& change, double scale) {
    const System& system = state.system;
    multipliers_ = plus(multipliers_, 1 / scale, plus(system.row_rates(change), 1, system.residuals()));
    for (size_t i = 0; i < tensions_.size(); ++i) {
        const double lengthening = state.applied.elements[i]->lengthening(system.q, change);
        tensions_[i] += (shortfalls_[i] + ties_[i].along * lengthening) / scale;
    }
}

} // namespace mw
