// Lays out a system's sparse structure, once per compile.
#include "model/solver/system.h"

namespace mw {

System::System(Equations equations) : q(equations.start), sums(equations.sums) {
    auto shape = std::make_shared<Shape>();
    shape->equations = std::move(equations);
    double farthest = 0;
    for (const DistanceRow& row : shape->equations.distances)
        farthest = std::max(farthest, norm(row.a.in(q)));
    shape->tight = 1e-12 * shape->equations.size + 8 * std::numeric_limits<double>::epsilon() * farthest;
    list_entries(*shape);
    order_unknowns(*shape);
    gradients_.resize(shape->entry_slots.size());
    residuals_.resize(shape->row_starts.size() - 1);
    row_scratch_.resize(residuals_.size());
    load_.resize(q.size());
    solution_.resize(shape->unknowns.size());
    shape_ = std::move(shape);
}

void System::list_entries(Shape& shape) {
    shape.row_starts.push_back(0);
    const auto add_row = [&](const std::vector<Slot>& slots) {
        shape.entry_slots.insert(shape.entry_slots.end(), slots.begin(), slots.end());
        shape.row_starts.push_back(static_cast<uint32_t>(shape.entry_slots.size()));
    };
    for (const DistanceRow& row : shape.equations.distances)
        add_row({row.a.x, row.a.x + 1, row.b.x, row.b.x + 1});
    for (const PlacementRow& row : shape.equations.placements)
        for (const Slot own : {row.p.x, row.p.x + 1})
            add_row({row.a.x, row.a.x + 1, row.b.x, row.b.x + 1, own});
    for (const SumRow& row : shape.equations.sums) {
        std::vector<Slot> slots;
        for (const Term& term : row.terms)
            std::ranges::copy(term.slots(), std::back_inserter(slots));
        add_row(slots);
    }
}

void System::order_unknowns(Shape& shape) {
    std::vector<int> columns(q.size(), -1);
    int count = 0;
    for (size_t slot = 0; slot < q.size(); ++slot)
        if (!shape.equations.known[slot])
            columns[slot] = count++;

    std::vector<SparseLdlt::Entry> entries;
    const auto list_products = [&] {
        entries.clear();
        shape.products.clear();
        for (size_t row = 0; row + 1 < shape.row_starts.size(); ++row)
            for (uint32_t i = shape.row_starts[row]; i < shape.row_starts[row + 1]; ++i)
                for (uint32_t j = shape.row_starts[row]; j < shape.row_starts[row + 1]; ++j)
                    if (const int a = columns[shape.entry_slots[i]], b = columns[shape.entry_slots[j]];
                        a >= 0 && a <= b) {
                        entries.emplace_back(a, b);
                        shape.products.push_back({i, j, 0});
                    }
        for (const MassEntry& entry : shape.equations.masses)
            if (const int a = columns[entry.row], b = columns[entry.column]; a >= 0 && a < b)
                entries.emplace_back(a, b);
    };
    list_products();
    const std::vector<int> places = SparseLdlt::ordering(count, entries);
    shape.unknowns.resize(places.size());
    for (Slot slot = 0; slot < q.size(); ++slot) {
        if (columns[slot] < 0)
            continue;
        columns[slot] = places[static_cast<size_t>(columns[slot])];
        shape.unknowns[static_cast<size_t>(columns[slot])] = slot;
    }
    list_products();

    matrix_ = SparseLdlt(count, entries);
    for (size_t i = 0; i < shape.products.size(); ++i)
        shape.products[i].place = static_cast<uint32_t>(matrix_.place(entries[i]));
    for (int i = 0; i < count; ++i)
        shape.diagonal.push_back(static_cast<uint32_t>(matrix_.place({i, i})));
    weigh(shape, columns);
}

void System::weigh(Shape& shape, const std::vector<int>& columns) {
    Vector& values = shape.mass_values;
    values.assign(matrix_.values().size(), 0);
    for (const MassEntry& entry : shape.equations.masses)
        if (const int a = columns[entry.row], b = columns[entry.column]; a >= 0 && a <= b)
            values[static_cast<size_t>(matrix_.place({a, b}))] += entry.mass;

    double heaviest = 0;
    for (const uint32_t place : shape.diagonal)
        heaviest = std::max(heaviest, values[place]);
    if (heaviest == 0)
        heaviest = 1;
    shape.heaviest = heaviest;
    double lightest = heaviest;
    for (size_t i = 0; i < shape.diagonal.size(); ++i) {
        if (shape.equations.carried[shape.unknowns[i]])
            continue;
        const uint32_t place = shape.diagonal[i];
        values[place] = std::max(values[place], 1e-6 * heaviest); // a weightless joint would have no defined motion
        lightest = std::min(lightest, values[place]);
    }
    // Far enough above rounding error for the lightest part, and far enough below 1 for the heaviest.
    shape.mass_scale = 1e-9 / std::sqrt(lightest * heaviest);
    for (double& value : values)
        value *= shape.mass_scale;
}

} // namespace mw
