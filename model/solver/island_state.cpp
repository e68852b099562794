// Takes down how an island's parts move, and sets them moving so again.
#include "model/solver/island.h"

namespace mw {

void Island::note(PartStates& parts) const {
    const Vector v = velocities();
    for (const auto& [id, point] : layout_->joints)
        parts[id].velocity = point.in(v);
    for (const auto& [id, rotor] : layout_->rotors)
        parts[id].spin = v[rotor.arc] / rotor.radius;
    for (const Drive& drive : state_.drives)
        parts[drive.id].reversed = drive.sense < 0;
}

void Island::resume(const PartStates& parts) {
    hand_over();
    const auto state_of = [&](Id id) { return parts.contains(id) ? parts.at(id) : PartState{}; };
    const std::vector<bool>& known = state_.system.equations().known;
    for (const auto& [id, point] : layout_->joints)
        if (!known[point.x])
            point.set(state_.v, state_of(id).velocity);
    for (const auto& [id, rotor] : layout_->rotors)
        if (!known[rotor.arc])
            state_.v[rotor.arc] = state_of(id).spin * rotor.radius;
    for (Winding& winding : state_.windings)
        if (parts.contains(winding.part))
            winding.turns += std::round((parts.at(winding.part).angle - winding.angle()) / (2 * pi));
    for (Drive& drive : state_.drives)
        drive.sense = state_of(drive.id).reversed ? -1 : 1;
}

} // namespace mw
