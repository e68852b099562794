#include "model/solver/closed_motion.h"

#include "model/solver/closed_form.h"
#include "model/solver/projection.h"

namespace mw {
namespace {

/// In one run. It is the general solver that tells when there is no end to them.
constexpr size_t most_closed_steps = 20'000;

} // namespace

ClosedMotion::ClosedMotion(const System& system) {
    ClosedForm form = decompose(system);
    if (form.steps.empty())
        return;
    if (!form.is_whole) {
        rest_.emplace(remainder_of(system.equations(), form));
        rest_->q.clear();
        rest_->sums.clear();
    }
    form_ = std::make_shared<const ClosedForm>(std::move(form));
}

bool ClosedMotion::is_greater_part() const {
    return form_ && std::ranges::count(form_->settled, false) < 2 * std::ssize(form_->steps);
}

bool ClosedMotion::fits(System& system) const {
    if (!form_)
        return false;
    const Vector pose = system.q;
    const bool fits = judge(form_->place(pose, system)) == StepOutcome::taken &&
                      largest_change(pose, system.q) <= 1e-7 * system.size() && form_->meets_spare_rows(system);
    system.q = pose;
    return fits;
}

void ClosedMotion::take_charge(MotionState& state) {
    if (is_whole())
        state.v = Vector();
    is_in_charge_ = true;
    longest_step_ = infinity;
}

void ClosedMotion::hand_over(MotionState& state) {
    if (is_in_charge_ && is_whole())
        state.v = velocities(state);
    widen(state);
    is_in_charge_ = false;
}

Vector ClosedMotion::velocities(const MotionState& state) const {
    if (!is_in_charge_ || !is_whole())
        return state.v;
    Vector v(state.system.q.size());
    form_->find_velocities(state.system, v);
    return v;
}

// Flattened for the same reason as ClosedForm::place.
[[gnu::flatten]] ClosedMotion::Run ClosedMotion::run(MotionState& state, TimeStep& step, double from, double duration,
                                                     Notices& notices) {
    Run run{duration};
    while (run.left > 0 && run.steps++ < most_closed_steps) {
        const double span = run.left <= longest_step_ ? run.left : run.left / std::ceil(run.left / longest_step_);
        step.begin(state, from + (duration - run.left), span, notices);
        if (step.cuts_a_corner(state)) {
            step.undo(state);
            longest_step_ = span / 2;
            continue;
        }
        const Clearance clearance = form_->place(step.q_before(), state.system);
        const StepOutcome outcome = judge(clearance);
        if (outcome != StepOutcome::taken || span < duration) // or else the bound is not in the way
            longest_step_ = span * room_after(clearance);
        if (outcome == StepOutcome::taken && form_->meets_spare_rows(state.system)) {
            step.count_travel(state);
            form_->accept(state.system);
            state.count_turns();
            run.left -= span;
            continue;
        }
        step.undo(state);
        if (outcome != StepOutcome::too_long)
            break;
    }
    state.set_drive_rates(from + (duration - run.left));
    return run;
}

StepOutcome ClosedMotion::try_out(MotionState& state, const TimeStep& step) {
    const Clearance clearance = form_->place(step.q_before(), state.system);
    state.system.q = step.q_before();
    longest_step_ = step.duration() * room_after(clearance);
    return judge(clearance);
}

void ClosedMotion::narrow(MotionState& state) {
    exchange_systems(state);
    state.leader = form_.get();
}

void ClosedMotion::widen(MotionState& state) {
    if (std::exchange(state.leader, nullptr) != nullptr)
        exchange_systems(state);
}

void ClosedMotion::exchange_systems(MotionState& state) {
    std::swap(state.system, *rest_);
    std::swap(state.system.q, rest_->q);
    std::swap(state.system.sums, rest_->sums);
}

} // namespace mw
