#include "model/solver/touches.h"

#include "model/solver/projection.h"

namespace mw {
namespace {

/// In seconds.
constexpr double brief_time = 1e-6;
constexpr int steps_to_come_loose = 4;

bool is_seated(const System& system, const Seat& seat) {
    return system.sums[seat.row].sense == SumRow::Sense::equal;
}

double inward(const Seat& seat) {
    return SumRow{.sense = seat.sense}.inward();
}

void set_seated(System& system, const Seat& seat, bool seated) {
    system.sums[seat.row].sense = seated ? SumRow::Sense::equal : seat.sense;
    system.sums[seat.row].active = seated;
}

void tell_of_lift(const Seat& seat, Notices& notices) {
    if (seat.lifter)
        report(notices, {Notice::Kind::lifted_off, {seat.lifter}});
}

/// Whether a friction has broken away, come to rest or turned back. One that has only just come under load has not.
bool has_changed(const Rub& before, const Rub& after) {
    return before.sticks ? after.way != 0 : before.way != 0 && (after.sticks || after.way == -before.way);
}

Notice self_locking(const MotionState& state, std::vector<Id> parts) {
    for (const Drive& drive : state.drives)
        if (drive.enabled)
            parts.push_back(drive.id);
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return {Notice::Kind::self_locking, std::move(parts)};
}

} // namespace

const Seat* Touches::seat_to_change(const System& system, const Holds& holds) const {
    const Seat* found = nullptr;
    double hardest = holds.negligible;
    for (const Seat& seat : seats_) {
        const double push = holds.multipliers[seat.row] * inward(seat);
        if (!is_seated(system, seat) && push > holds.negligible && loose_steps_ == 0)
            return &seat;
        if (is_seated(system, seat) && -push > hardest) {
            hardest = -push;
            found = &seat;
        }
    }
    return found;
}

Touches::Verdict Touches::review(MotionState& state, bool is_free, double t, bool is_prompt, Notices& notices) {
    LoadValues loads;
    state.applied.evaluate(state.instant(state.v, t), notices, loads);
    Holds holds = find_holds({state.system, is_free, state.applied, state.drives, state.v, t, loads});
    if (const Seat* seat = seat_to_change(state.system, holds)) {
        const bool was_seated = is_seated(state.system, *seat);
        if (was_seated && !is_prompt)
            return Verdict::too_late;
        set_seated(state.system, *seat, !was_seated);
        if (was_seated)
            tell_of_lift(*seat, notices);
        return Verdict::reseated;
    }
    if (!holds.locking.empty()) {
        if (is_prompt)
            report(notices, self_locking(state, std::move(holds.locking)));
        return is_prompt ? Verdict::self_locking : Verdict::too_late;
    }
    for (size_t i = 0; i < holds.rubs.size(); ++i) {
        if (state.hand || (holds.rubs[i].sticks && loose_steps_ > 0))
            holds.rubs[i] = {};
        else if (is_free && !is_prompt && has_changed(state.rubs[i], holds.rubs[i]))
            return Verdict::too_late;
    }
    state.rubs = std::move(holds.rubs);
    state.idle_stops = std::move(holds.idle_stops);
    return Verdict::as_before;
}

bool Touches::throw_off(MotionState& state, const TimeStep& step, Notices& notices) const {
    const Vector& v = step.v_before();
    const double noticeable = 1e-3 * largest_change(Vector(v.size()), v);
    bool has_thrown = false;
    for (const Seat& seat : seats_) {
        const double parting = -state.system.sums[seat.row].rate_at(state.system.q, v) * inward(seat);
        if (is_seated(state.system, seat) && parting > noticeable) {
            set_seated(state.system, seat, false);
            tell_of_lift(seat, notices);
            has_thrown = true;
        }
    }
    if (has_thrown)
        state.v = v;
    return has_thrown;
}

bool Touches::loosen(MotionState& state) {
    bool was_held = std::ranges::any_of(state.rubs, &Rub::sticks);
    for (const Seat& seat : seats_) {
        was_held = was_held || is_seated(state.system, seat);
        set_seated(state.system, seat, false);
    }
    loose_steps_ = was_held ? steps_to_come_loose : loose_steps_;
    return was_held;
}

bool is_brief(const TimeStep& step, const System& system) {
    return step.duration() <= brief_time && largest_change(step.q_before(), system.q) <= corner_slack * system.size();
}

} // namespace mw
