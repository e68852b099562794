#include "model/solver/reactions.h"

#include "model/solver/projection.h"

namespace mw {
namespace {

Vector scaled(Vector values, double factor) {
    for (double& value : values)
        value *= factor;
    return values;
}

Reaction react(const Situation& now, Vector forces, const Vector& rates) {
    System& system = now.system;
    const Vector none(forces.size());
    const double softness = system.regularisation();
    Reaction result{.a = system.solve(now.is_free ? scaled(forces, softness) : none, scaled(rates, -1))};
    const Vector inertia = system.equations().mass_times(result.a);
    result.scale = std::max(largest_change(none, forces), largest_change(none, inertia));
    if (now.is_free) {
        // The regularised rows give way by ε times their force, so a second pass aims short by that much.
        Vector aimed = rates;
        for (int pass = 0; pass < 2; ++pass) {
            if (pass > 0)
                result.a = system.solve(scaled(forces, softness), scaled(aimed, -1));
            result.multipliers = system.row_rates(result.a);
            for (size_t row = 0; row < rates.size(); ++row) {
                result.multipliers[row] = (result.multipliers[row] - aimed[row]) / softness;
                aimed[row] = rates[row] - softness * result.multipliers[row];
            }
        }
        return result;
    }
    for (size_t slot = 0; slot < forces.size(); ++slot)
        forces[slot] -= inertia[slot];
    result.multipliers = system.row_rates(system.solve(forces, {}));
    return result;
}

} // namespace

Vector row_accelerations(const System& system, std::span<const Drive> drives, const Vector& v, double t) {
    Vector rates(system.row_count());
    for (const Drive& drive : drives)
        if (drive.enabled)
            rates[system.first_sum() + drive.row] = drive.lever * drive.acceleration(t);
    for (size_t i = 0; i < system.equations().distances.size(); ++i)
        rates[i] = -system.equations().distances[i].curvature(v);
    for (size_t i = 0; i < system.sums.size(); ++i)
        if (system.sums[i].active)
            rates[system.first_sum() + i] -= system.sums[i].curvature(system.q, v);
    return rates;
}

Reaction reaction_at(const Situation& now) {
    Vector forces;
    now.applied.total(now.system.q, now.v, now.loads, forces);
    const Vector momentum = now.system.equations().mass_times(now.v);
    for (size_t slot = 0; slot < forces.size(); ++slot)
        forces[slot] -= now.applied.damping * momentum[slot];
    return react(now, std::move(forces), row_accelerations(now.system, now.drives, now.v, now.t));
}

Reaction reaction_to(const Situation& now, const SumRow& pushed) {
    Vector forces(now.v.size());
    pushed.push(now.system.q, 1, forces);
    return react(now, std::move(forces), Vector(now.system.row_count()));
}

} // namespace mw
