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

bool skips_a_load(MotionState& state, const TimeStep& step, double ripple, double slack) {
    if (state.applied.loads.empty())
        return false;
    const Vector none(state.v.size());
    const auto loads_at = [&](double share) {
        Vector forces = none;
        Notices ignored;
        state.applied.for_each_load_force(state.system.q, step.from() + share * step.duration(), ignored,
                                          [&](Id, Slot slot, double force) { forces[slot] += force; });
        return forces;
    };
    const Vector first = loads_at(0);
    const Vector last = loads_at(1);
    // No round period fits into powers of the golden ratio.
    return std::ranges::any_of(std::array{0.381966, 0.854102}, [&](double share) {
        Vector strays = loads_at(share);
        for (size_t i = 0; i < strays.size(); ++i) {
            const double stray = strays[i] - std::lerp(first[i], last[i], share);
            strays[i] = std::abs(stray) > ripple * std::max(std::abs(first[i]), std::abs(last[i])) ? stray : 0;
        }
        return strays != none &&
               largest_change(none, state.system.response(strays)) * std::pow(step.duration(), 2) > slack;
    });
}

} // namespace mw
