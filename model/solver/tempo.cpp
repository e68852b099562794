#include "model/solver/tempo.h"

#include "model/solver/projection.h"

namespace mw {
namespace {

/// How far the step's waypoint is from the cubic through its ends. This shows a force that is the same at both ends but
/// swings in between.
double off_the_cubic(const MotionState& state, const TimeStep& step, Slot slot) {
    const double s = step.waypoint().share;
    if (s == 0)
        return 0;
    const double start = step.q_before()[slot];
    const double from_speeds = step.duration() * s * (1 - s) * ((1 - s) * step.v_before()[slot] - s * state.v[slot]);
    return step.waypoint().q[slot] - start - s * s * (3 - 2 * s) * (state.system.q[slot] - start) - from_speeds;
}

} // namespace

Tempo::Reading Tempo::read(const MotionState& state, const TimeStep& step) const {
    const System& system = state.system;
    const double h = step.duration();
    Reading reading;
    double misses = 0;
    double travels = 0;
    for (const Slot slot : system.weighty()) {
        const double travel = system.q[slot] - step.q_before()[slot];
        const double miss = std::max(std::abs(travel - (step.v_before()[slot] + state.v[slot]) * h / 2),
                                     std::abs(off_the_cubic(state, step, slot)));
        reading.miss = std::max(reading.miss, miss);
        misses += miss * miss;
        travels += std::pow(std::max({std::abs(travel), std::abs(state.v[slot]) * h, miss}), 2);
    }
    reading.speed = std::sqrt(travels) / h;
    if (reading.miss > system.acceptable())
        reading.rate = std::sqrt(12 * std::sqrt(misses) / (h * std::max(reading.speed, speed_.value()))) / h;
    return reading;
}

void Tempo::learn(double speed, double rate, double age) {
    speed_.add(speed, age);
    rate_.add(rate, age);
}

LoadRipple find_ripple(MotionState& state, const TimeStep& step, double share) {
    LoadRipple worst;
    for (const auto& load : state.applied.loads) {
        if (!load->reads_time())
            continue;
        const Vector none(state.v.size());
        const auto forces_at = [&](double moment) {
            Vector forces = none;
            Notices ignored;
            const Instant then = state.instant(state.v, step.from() + moment * step.duration());
            load->for_each_force(then.q, load->value(then, ignored),
                                 [&](Id, Slot slot, double force) { forces[slot] += force; });
            return forces;
        };
        const Vector first = forces_at(0);
        const Vector last = forces_at(1);
        const double allowed = share * std::max(largest_change(none, first), largest_change(none, last));
        for (const double moment : {0.381966, 0.854102}) { // no round period fits into powers of the golden ratio
            Vector strays = forces_at(moment);
            for (size_t i = 0; i < strays.size(); ++i)
                strays[i] -= std::lerp(first[i], last[i], moment);
            if (largest_change(none, strays) <= allowed)
                continue;
            if (const double effect = largest_change(none, state.system.response(strays)); effect > worst.acceleration)
                worst = {load->owner(), effect};
        }
    }
    return worst;
}

} // namespace mw
