#include "model/solver/steering.h"

namespace mw {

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

} // namespace mw
