// What an island's speeds and loads are at the moment that it has got to.
#include "model/solver/island.h"
#include "model/solver/load_settling.h"
#include "model/solver/projection.h"

namespace mw {

System Island::moving_system(double t, Vector& v) const {
    System system = state_.system;
    for (const Drive& drive : state_.drives)
        system.sums[drive.row].rate = drive.enabled ? drive.lever * drive.speed(t) : 0;
    system.linearise(is_free_ ? System::Metric::mass : System::Metric::uniform);
    v = is_free_ ? velocities() : Vector(system.q.size());
    for (int i = 0; i < 3; ++i) // each leaves a little, as the matrix is regularised
        system.project_velocity(v);
    return system;
}

Vector Island::velocities_at(double t) const {
    Vector v(state_.system.q.size());
    if (!is_stuck())
        moving_system(t, v);
    return v;
}

LoadValues Island::loads_at(double t) const {
    const AppliedForces& applied = state_.applied;
    Notices ignored;
    LoadValues values;
    if (!is_free_ || is_stuck() || !applied.depend_on_speed()) {
        applied.evaluate(instant(applied.depend_on_speed() ? velocities_at(t) : Vector(state_.system.q.size()), t),
                         ignored, values);
        return values;
    }
    Vector v;
    System system = moving_system(t, v);
    applied.evaluate(instant(v, t), ignored, values);

    // Where a load jumps at this very speed, only the next moment tells what it is.
    constexpr double moment = 1e-6;
    const auto impulse_of = [](Vector forces) {
        for (double& force : forces)
            force *= moment;
        return forces;
    };
    Vector forces;
    applied.total(system.q, v, values, forces);
    const Vector impulse = impulse_of(forces);
    Vector unsettled = v;
    system.project_velocity(unsettled, &impulse, moment);
    Vector next = unsettled;
    LoadValues settled = values;
    settle_at_end({applied, instant(v, t), [&](const Vector& more) { return system.response(impulse_of(more)); }},
                  settled, next);
    return largest_change(unsettled, next) > 1e-3 * largest_change(v, unsettled) ? settled : values;
}

} // namespace mw
