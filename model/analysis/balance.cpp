#include "model/analysis/balance.h"

#include <random>

namespace mw {
namespace {

constexpr int most_refinements = 40;

double largest_of(const Vector& values) {
    double largest = 0;
    for (const double value : values)
        largest = std::max(largest, std::abs(value));
    return largest;
}

void add_to(Vector& sum, const Vector& values, double factor) {
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * values[i];
}

template <class Row>
void drop(std::vector<Row>& rows, std::vector<Id>& owners, size_t index) {
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
    owners.erase(owners.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace

System without_auxiliary_rows(const System& system, const AuxiliaryRows& auxiliary) {
    // From the last to the first, so that dropping one leaves the places of the rest.
    std::vector<std::function<void(Equations&)>> drops;
    for (size_t i = system.equations().placements.size(); i-- > auxiliary.first_placement;)
        drops.emplace_back([i](Equations& all) { drop(all.placements, all.placement_owners, i); });
    for (size_t i = auxiliary.distances.size(); i-- > 0;)
        drops.emplace_back(
            [row = auxiliary.distances[i]](Equations& all) { drop(all.distances, all.distance_owners, row); });
    for (const size_t i : auxiliary.sums)
        drops.emplace_back([i](Equations& all) { all.sums[i].terms.clear(); });

    Equations kept = system.equations();
    kept.start = system.q;
    for (SumRow& row : kept.sums)
        row.active = row.active && row.sense == SumRow::Sense::equal;
    const int nullity = drops.empty() ? 0 : System(kept).nullity();
    const std::function<void(size_t, size_t)> try_dropping = [&](size_t first, size_t end) {
        Equations fewer = kept;
        for (size_t i = first; i < end; ++i)
            drops[i](fewer);
        if (System(fewer).nullity() <= nullity) {
            kept = std::move(fewer);
        } else if (end - first > 1) {
            try_dropping(first, (first + end) / 2);
            try_dropping((first + end) / 2, end);
        }
    };
    if (!drops.empty())
        try_dropping(0, drops.size());
    return System(std::move(kept));
}

void meet_rates(System& system, Vector& x, const Vector& rates, const Vector* load, Padding padding) {
    // The augmented Lagrangian method, with the solver's matrix εM + JᵀJ.
    const double stiffness = 1 / system.regularisation();
    Vector multipliers(rates.size());
    for (int i = 0; i < most_refinements; ++i) {
        Vector misses = system.row_rates(x);
        add_to(misses, rates, -1);
        if (load != nullptr && i > 0)
            add_to(multipliers, misses, stiffness);
        Vector pulls = multipliers;
        add_to(pulls, misses, stiffness);
        Vector excess = system.slot_sums(pulls);
        if (load != nullptr) {
            add_to(excess, system.equations().mass_times(x), 1);
            add_to(excess, *load, -1);
            for (size_t slot = 0; slot < x.size() && padding == Padding::counts; ++slot)
                excess[slot] += system.padding()[slot] * x[slot];
        }
        const Vector change = system.response(excess);
        add_to(x, change, -1);
        if (largest_of(change) <= 1e-13 * largest_of(x))
            break;
    }
}

bool balance(System& system, Vector& multipliers, const Vector& force) {
    const double scale = std::max(largest_of(force), largest_of(multipliers));
    double last = infinity;
    for (int i = 0; i < most_refinements; ++i) {
        Vector rest = force;
        add_to(rest, system.slot_sums(multipliers), -1);
        for (size_t slot = 0; slot < rest.size(); ++slot)
            rest[slot] = system.equations().known[slot] ? 0 : rest[slot];
        const double left = largest_of(rest);
        const bool has_stalled = !(left < 0.9 * last);
        last = left;
        if (left <= 1e-14 * scale || has_stalled)
            break;
        add_to(multipliers, system.row_rates(system.response(rest)), 1 / system.regularisation());
    }
    return last <= 1e-5 * scale;
}

Vector self_stress(System& system) {
    std::minstd_rand random; // its sequence is fixed by the standard
    Vector stress(system.row_count());
    for (size_t row = 0; row < stress.size(); ++row) {
        const double weight = 1 + static_cast<double>(random() % 10007) / 10007;
        // A row between fixed joints alone is part of the ground.
        system.for_each_entry(row, [&](Slot slot, double gradient) {
            if (gradient != 0 && !system.equations().known[slot])
                stress[row] = weight;
        });
    }
    balance(system, stress, Vector(system.q.size()));
    return stress;
}

} // namespace mw
