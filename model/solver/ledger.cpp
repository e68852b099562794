#include "model/solver/ledger.h"

namespace mw {

void Ledger::add(const SumRow& row, double force, const Vector& q) {
    for (const Term& term : row.terms)
        add(term.times(force), q);
}

void Ledger::add_applied(const System& system, const AppliedForces& applied, const Vector& v, const LoadValues& loads) {
    for (const auto& [row, column, mass, owner] : system.equations().masses)
        add(owner, row, mass * (applied.fall[column] - applied.damping * v[column]));
    const auto enter = [this](Id bearer, Slot slot, double force) { add(bearer, slot, force); };
    applied.for_each_load_force(system.q, loads, enter);
    applied.for_each_element_force(system.q, v, enter);
}

void Ledger::add_inertia(const System& system, const Vector& a) {
    for (const auto& [row, column, mass, owner] : system.equations().masses)
        add(owner, row, -mass * a[column]);
}

void Ledger::add_rows(const System& system, const Vector& multipliers) {
    const std::vector<Id> owners = system.equations().row_owners();
    for (size_t row = 0; row < system.first_sum(); ++row)
        system.for_each_entry(
            row, [&](Slot slot, double gradient) { add(owners[row], slot, -gradient * multipliers[row]); });
    for (size_t row = 0; row < system.sums.size(); ++row)
        if (const double multiplier = multipliers[system.first_sum() + row]; multiplier != 0)
            add(system.sums[row], -multiplier, system.q);
}

void Ledger::add(const Contact& contact, double multiplier, double side, const Vector& q) {
    if (contact.gap)
        add(contact.gap->times(multiplier * side), q);
    if (contact.omitted)
        add(contact.omitted->times(-multiplier), q);
}

} // namespace mw
