// Lays out a system's sparse structure, at most once per compile.
#include "model/solver/system.h"

namespace mw {

System::System(Equations equations, Reduction reduction) : q(equations.start), sums(equations.sums) {
    auto structure = std::make_shared<Structure>();
    structure->equations = std::move(equations);
    structure->reduction = std::move(reduction);
    double farthest = 0;
    for (const DistanceRow& row : structure->equations.distances)
        farthest = std::max(farthest, norm(row.a.in(q)));
    structure->tight = 1e-12 * structure->equations.size + 8 * std::numeric_limits<double>::epsilon() * farthest;
    for (const SumRow& row : sums)
        for (const Term& term : row.terms)
            structure->has_corners = structure->has_corners || term.measure->has_corners();
    structure_ = std::move(structure);
}

const System::Structure& System::laid_out() const {
    std::call_once(structure_->laying_out, [this] {
        list_entries(*structure_);
        order_unknowns(*structure_);
        weigh(*structure_);
    });
    return *structure_;
}

void System::prepare() {
    if (std::exchange(is_prepared_, true))
        return;
    const Structure& structure = laid_out();
    matrix_ = structure.matrix;
    gradients_.resize(structure.entry_slots.size());
    residuals_.resize(row_count());
    row_scratch_.resize(row_count());
    load_.resize(q.size());
    solution_.resize(structure.unknowns.size());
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

template <class Visit>
void System::for_each_product(const Structure& structure, const Visit& visit) {
    for (size_t row = 0; row + 1 < structure.row_starts.size(); ++row) {
        if (std::ranges::binary_search(structure.reduction.repeats, row))
            continue;
        for (uint32_t i = structure.row_starts[row]; i < structure.row_starts[row + 1]; ++i)
            for (uint32_t j = structure.row_starts[row]; j < structure.row_starts[row + 1]; ++j)
                structure.for_each_coupling(
                    structure.entry_slots[i], structure.entry_slots[j],
                    [&](SparseLdlt::Entry entry, double weight) { visit(entry, i, j, weight); });
    }
}

std::vector<SparseLdlt::Entry> System::pattern_of(const Structure& structure) {
    std::vector<SparseLdlt::Entry> entries;
    const auto keep = [&](SparseLdlt::Entry entry, auto... /*rest*/) { entries.push_back(entry); };
    const auto keep_room = [&](const std::vector<Slot>& slots) {
        for (const Slot row : slots)
            for (const Slot column : slots)
                structure.for_each_coupling(row, column, keep);
    };
    const Equations& equations = structure.equations;
    for_each_product(structure, keep);
    for (const MassEntry& entry : equations.masses)
        structure.for_each_coupling(entry.row, entry.column, keep);
    for (const Reduction::Dependent& dependent : structure.reduction.dependents)
        structure.for_each_coupling(dependent.slot, dependent.slot, keep);
    std::ranges::for_each(equations.tied, keep_room);
    return entries;
}

void System::order_unknowns(Structure& structure) {
    const size_t slots = structure.equations.start.size();
    std::vector<int>& columns = structure.columns;
    columns.assign(slots, -1);
    for (int i = 0; const Reduction::Dependent& dependent : structure.reduction.dependents)
        columns[dependent.slot] = -2 - i++;
    int count = 0;
    for (size_t slot = 0; slot < slots; ++slot)
        if (columns[slot] == -1 && !structure.equations.known[slot])
            columns[slot] = count++;

    const std::vector<int> places = SparseLdlt::ordering(count, pattern_of(structure));
    structure.unknowns.resize(places.size());
    for (Slot slot = 0; slot < slots; ++slot) {
        if (columns[slot] < 0)
            continue;
        columns[slot] = places[static_cast<size_t>(columns[slot])];
        structure.unknowns[static_cast<size_t>(columns[slot])] = slot;
    }

    structure.matrix = SparseLdlt(count, pattern_of(structure));
    for_each_product(structure, [&](SparseLdlt::Entry entry, uint32_t first, uint32_t second, double weight) {
        const Product product{first, second, static_cast<uint32_t>(structure.matrix.place(entry))};
        if (weight == 1)
            structure.products.push_back(product);
        else
            structure.weighted_products.push_back({product, weight});
    });
    for (int i = 0; i < count; ++i)
        structure.diagonal.push_back(static_cast<uint32_t>(structure.matrix.place({i, i})));
}

void System::weigh(Structure& structure) {
    const size_t slots = structure.equations.start.size();
    const Equations& equations = structure.equations;
    Vector own(slots);
    for (const MassEntry& entry : equations.masses)
        if (entry.row == entry.column && !equations.known[entry.row])
            own[entry.row] += entry.mass;
    const double heaviest = std::ranges::any_of(own, [](double mass) { return mass > 0; }) ? std::ranges::max(own) : 1;
    structure.heaviest = heaviest;

    double lightest = heaviest;
    structure.padding.resize(slots);
    for (Slot slot = 0; slot < slots; ++slot) {
        if (equations.known[slot])
            continue;
        if (own[slot] > 0 || equations.carried[slot])
            structure.weighty.push_back(slot);
        if (equations.carried[slot])
            continue;
        structure.padding[slot] = std::max(1e-6 * heaviest - own[slot], 0.0);
        lightest = std::min(lightest, own[slot] + structure.padding[slot]);
    }
    // Far enough above rounding error for the lightest part, and far enough below 1 for the heaviest.
    structure.mass_scale = 1e-9 / std::sqrt(lightest * heaviest);

    structure.mass_values.assign(structure.matrix.values().size(), 0);
    const auto add_mass = [&](Slot row, Slot column, double mass) {
        structure.for_each_coupling(row, column, [&](SparseLdlt::Entry entry, double weight) {
            structure.mass_values[static_cast<size_t>(structure.matrix.place(entry))] +=
                weight * mass * structure.mass_scale;
        });
    };
    for (const MassEntry& entry : equations.masses)
        add_mass(entry.row, entry.column, entry.mass);
    for (Slot slot = 0; slot < slots; ++slot)
        add_mass(slot, slot, structure.padding[slot]);
}

} // namespace mw
