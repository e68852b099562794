// Forces on coordinates, in all and by the part that bears them. What is left over on a part at one of its joints is
// the force of that pin.
#pragma once

#include "model/solver/load.h"
#include "model/solver/system.h"

#include <unordered_map>

namespace mw {

class Ledger {
public:
    explicit Ledger(size_t size) : total(size) {}

    void add(Id bearer, Slot slot, double force) {
        total[slot] += force;
        borne_[key(bearer, slot)] += force;
    }
    void add(const Term& term, const Vector& q) {
        term.for_each_slot(q, [this](Id bearer, Slot slot, double force) { add(bearer, slot, force); });
    }
    /// A force along a sum.
    void add(const SumRow& row, double force, const Vector& q);
    /// All but friction.
    void add_applied(const System& system, const AppliedForces& applied, const Vector& v, const LoadValues& loads);
    /// -M a
    void add_inertia(const System& system, const Vector& a);
    /// -Jᵀ multipliers, at the system's last gradients.
    void add_rows(const System& system, const Vector& multipliers);
    /// What teeth add to their row's `multiplier`. They push the gears apart by it times `side`, which is its sign.
    void add(const Contact& contact, double multiplier, double side, const Vector& q);

    Vec2 on(Id bearer, Point point) const { return {on(bearer, point.x), on(bearer, point.x + 1)}; }

    Vector total;

private:
    static uint64_t key(Id bearer, Slot slot) { return uint64_t{bearer.value} << 32U | slot; }
    double on(Id bearer, Slot slot) const {
        const auto found = borne_.find(key(bearer, slot));
        return found != borne_.end() ? found->second : 0;
    }

    std::unordered_map<uint64_t, double> borne_;
};

} // namespace mw
