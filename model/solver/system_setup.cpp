// Lays out a system's sparse structure, once per compile.
#include "model/solver/system.h"

namespace mw {

System::System(Equations equations) : q(equations.start), sums(equations.sums) {
    auto structure = std::make_shared<Structure>();
    structure->equations = std::move(equations);
    double farthest = 0;
    for (const DistanceRow& row : structure->equations.distances)
        farthest = std::max(farthest, norm(row.a.in(q)));
    structure->tight = 1e-12 * structure->equations.size + 8 * std::numeric_limits<double>::epsilon() * farthest;
    list_entries(*structure);
    order_unknowns(*structure);
    gradients_.resize(structure->entry_slots.size());
    residuals_.resize(structure->row_starts.size() - 1);
    row_scratch_.resize(residuals_.size());
    load_.resize(q.size());
    solution_.resize(structure->unknowns.size());
    structure_ = std::move(structure);
}

void System::list_entries(Structure& structure) {
    structure.row_starts.push_back(0);
    const auto add_row = [&](std::span<const Slot> slots) {
        structure.entry_slots.insert(structure.entry_slots.end(), slots.begin(), slots.end());
        structure.row_starts.push_back(static_cast<uint32_t>(structure.entry_slots.size()));
    };
    for (const DistanceRow& row : structure.equations.distances)
        add_row(row.slots());
    for (const PlacementRow& row : structure.equations.placements)
        for (const auto& slots : row.slots())
            add_row(slots);
    for (const SumRow& row : structure.equations.sums) {
        std::vector<Slot> slots;
        for (const Term& term : row.terms)
            for (const Measure::Input& input : term.measure->inputs())
                slots.push_back(input.slot);
        add_row(slots);
    }
}

void System::order_unknowns(Structure& structure) {
    std::vector<int> columns(q.size(), -1);
    int count = 0;
    for (size_t slot = 0; slot < q.size(); ++slot)
        if (!structure.equations.known[slot])
            columns[slot] = count++;

    std::vector<SparseLdlt::Entry> entries;
    const auto list_products = [&] {
        entries.clear();
        structure.products.clear();
        for (size_t row = 0; row + 1 < structure.row_starts.size(); ++row)
            for (uint32_t i = structure.row_starts[row]; i < structure.row_starts[row + 1]; ++i)
                for (uint32_t j = structure.row_starts[row]; j < structure.row_starts[row + 1]; ++j)
                    if (const int a = columns[structure.entry_slots[i]], b = columns[structure.entry_slots[j]];
                        a >= 0 && a <= b) {
                        entries.emplace_back(a, b);
                        structure.products.push_back({i, j, 0});
                    }
        for (const MassEntry& entry : structure.equations.masses)
            if (const int a = columns[entry.row], b = columns[entry.column]; a >= 0 && a < b)
                entries.emplace_back(a, b);
    };
    list_products();
    const std::vector<int> places = SparseLdlt::ordering(count, entries);
    structure.unknowns.resize(places.size());
    for (Slot slot = 0; slot < q.size(); ++slot) {
        if (columns[slot] < 0)
            continue;
        columns[slot] = places[static_cast<size_t>(columns[slot])];
        structure.unknowns[static_cast<size_t>(columns[slot])] = slot;
    }
    list_products();

    matrix_ = SparseLdlt(count, entries);
    for (size_t i = 0; i < structure.products.size(); ++i)
        structure.products[i].place = static_cast<uint32_t>(matrix_.place(entries[i]));
    for (int i = 0; i < count; ++i)
        structure.diagonal.push_back(static_cast<uint32_t>(matrix_.place({i, i})));
    weigh(structure, columns);
}

void System::weigh(Structure& structure, const std::vector<int>& columns) {
    Vector& values = structure.mass_values;
    values.assign(matrix_.values().size(), 0);
    for (const MassEntry& entry : structure.equations.masses)
        if (const int a = columns[entry.row], b = columns[entry.column]; a >= 0 && a <= b)
            values[static_cast<size_t>(matrix_.place({a, b}))] += entry.mass;

    double heaviest = 0;
    for (const uint32_t place : structure.diagonal)
        heaviest = std::max(heaviest, values[place]);
    if (heaviest == 0)
        heaviest = 1;
    structure.heaviest = heaviest;
    double lightest = heaviest;
    for (size_t i = 0; i < structure.diagonal.size(); ++i) {
        if (structure.equations.carried[structure.unknowns[i]])
            continue;
        const uint32_t place = structure.diagonal[i];
        values[place] = std::max(values[place], 1e-6 * heaviest); // a weightless joint would have no defined motion
        lightest = std::min(lightest, values[place]);
    }
    // Far enough above rounding error for the lightest part, and far enough below 1 for the heaviest.
    structure.mass_scale = 1e-9 / std::sqrt(lightest * heaviest);
    for (double& value : values)
        value *= structure.mass_scale;
}

} // namespace mw
