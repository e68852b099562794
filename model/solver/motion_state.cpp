#include "model/solver/motion_state.h"

#include "model/solver/closed_form.h"
#include "model/solver/projection.h"

namespace mw {

void MotionState::accept() {
    system.accept();
    count_turns();
}

void MotionState::count_turns() {
    for (Winding& winding : windings)
        winding.update(system.q);
}

void MotionState::lead_velocities() {
    if (leader != nullptr)
        leader->find_velocities(system, v);
}

void MotionState::drift(double duration) {
    for (size_t i = 0; i < v.size(); ++i)
        system.q[i] += duration * v[i];
}

void MotionState::engage_drives(bool engaged) {
    for (const Drive& drive : drives) {
        SumRow& row = row_of(drive);
        row.active = engaged && drive.enabled;
        row.target = row.value(system.q);
    }
}

void MotionState::set_drive_rates(double t) {
    for (const Drive& drive : drives)
        row_of(drive).rate = drive.enabled ? drive.lever * drive.speed(t) : 0;
}

int MotionState::degrees_of_freedom() const {
    System released = system;
    released.release_limits();
    for (const Drive& drive : drives)
        released.sums[drive.row].active = false;
    return generic_nullity(released);
}

} // namespace mw
