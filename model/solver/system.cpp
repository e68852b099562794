#include "model/solver/system.h"

namespace mw {
namespace {

constexpr double uniform_regularisation = 1e-12;

} // namespace

double System::evaluate() {
    residuals_.resize(row_count());
    double* out = residuals_.data();
    for (const DistanceRow& row : equations().distances)
        *out++ = row.residual(q);
    for (const PlacementRow& row : equations().placements) {
        const Vec2 gap = row.residual(q);
        *out++ = gap.x;
        *out++ = gap.y;
    }
    for (const SumRow& row : sums)
        *out++ = row.active ? row.residual(q) : 0;

    double largest = 0;
    double total = 0;
    for (const double residual : residuals_) {
        largest = std::max(largest, std::abs(residual));
        total += residual;
    }
    return std::isfinite(total) ? largest : infinity;
}

double System::squared_residual() const {
    double total = 0;
    for (const double residual : residuals_)
        total += residual * residual;
    return total;
}

void System::take_gradients() {
    prepare();
    double* out = gradients_.data();
    for (const DistanceRow& row : equations().distances)
        for (const double slope : row.gradient(q))
            *out++ = slope;
    for (const PlacementRow& row : equations().placements)
        for (const double slope : row.gradient())
            *out++ = slope;
    for (const SumRow& row : sums) {
        double* first = out;
        for (const Term& term : row.terms)
            out = term.write_gradient(q, out);
        if (!row.active)
            std::fill(first, out, 0.0);
    }
    for (const size_t row : structure_->reduction.repeats)
        std::fill(gradients_.begin() + structure_->row_starts[row],
                  gradients_.begin() + structure_->row_starts[row + 1], 0.0);
}

void System::add_to_matrix(Slot first, Slot second, double value) {
    structure_->for_each_coupling(first, second, [&](SparseLdlt::Entry entry, double weight) {
        matrix_.values()[static_cast<size_t>(matrix_.place(entry))] += weight * value;
    });
}

void System::add_to_matrix(const Tie& tie) {
    if (tie.sum != nullptr) {
        std::vector<std::pair<Slot, double>> slopes;
        for (const Term& term : tie.sum->terms)
            term.for_each_slot(q, [&](Id, Slot slot, double slope) { slopes.emplace_back(slot, slope); });
        for (const auto& [first, first_slope] : slopes)
            for (const auto& [second, second_slope] : slopes)
                add_to_matrix(first, second, tie.along * first_slope * second_slope);
        return;
    }
    const auto [a, b] = tie.ends;
    const Vec2 e = tie.axis;
    const std::array slots{a.x, a.x + 1, b.x, b.x + 1};
    const std::array along{-e.x, -e.y, e.x, e.y};
    const std::array across{e.y, -e.x, -e.y, e.x};
    for (size_t i = 0; i < slots.size(); ++i)
        for (size_t j = 0; j < slots.size(); ++j)
            add_to_matrix(slots[i], slots[j], tie.along * along[i] * along[j] + tie.across * across[i] * across[j]);
}

void System::factorise(double diagonal, bool with_mass, std::span<const Tie> ties) {
    const std::span<double> values = matrix_.values();
    if (with_mass)
        std::ranges::copy(structure_->mass_values, values.begin());
    else
        std::ranges::fill(values, 0.0);
    for (const Product& product : structure_->products)
        values[product.place] += gradients_[product.first] * gradients_[product.second];
    for (const auto& [product, weight] : structure_->weighted_products)
        values[product.place] += weight * gradients_[product.first] * gradients_[product.second];
    for (const uint32_t place : structure_->diagonal)
        values[place] += diagonal;
    for (const Tie& tie : ties)
        add_to_matrix(tie);
    matrix_.factorise();
    ++factorisations_;
}

void System::linearise(Metric metric, double damping) {
    take_gradients();
    const bool with_mass = metric == Metric::mass;
    load_scale_ = with_mass ? structure_->mass_scale : uniform_regularisation;
    factorise(with_mass ? damping : damping + uniform_regularisation, with_mass);
}

void System::linearise(std::span<const Tie> ties) {
    take_gradients();
    load_scale_ = structure_->mass_scale;
    factorise(0, true, ties);
}

void System::solve_into(Vector& out, const Vector& rows) {
    const Structure& structure = *structure_;
    for (size_t row = 0; row < rows.size(); ++row)
        for (uint32_t i = structure.row_starts[row]; i < structure.row_starts[row + 1]; ++i)
            load_[structure.entry_slots[i]] -= gradients_[i] * rows[row];
    structure.reduction.gather(load_);
    for (size_t i = 0; i < solution_.size(); ++i)
        solution_[i] = load_[structure.unknowns[i]];
    matrix_.solve_in_place(solution_);
    for (size_t i = 0; i < solution_.size(); ++i)
        out[structure.unknowns[i]] += solution_[i];
    structure.reduction.spread(out);
    std::ranges::fill(load_, 0.0);
}

void System::correct() {
    solve_into(q, residuals_);
}

void System::project_velocity(Vector& v, const Vector* impulse, double lead) {
    const Structure& structure = *structure_;
    for (size_t row = 0; row < row_scratch_.size(); ++row) {
        double rate = 0;
        for (uint32_t i = structure.row_starts[row]; i < structure.row_starts[row + 1]; ++i)
            rate += gradients_[i] * v[structure.entry_slots[i]];
        row_scratch_[row] = rate;
    }
    for (size_t i = 0; i < sums.size(); ++i)
        row_scratch_[first_sum() + i] -= sums[i].rate;
    if (lead != 0) {
        for (size_t i = 0; i < equations().distances.size(); ++i)
            row_scratch_[i] += lead * equations().distances[i].curvature(v);
        for (size_t i = 0; i < sums.size(); ++i)
            row_scratch_[first_sum() + i] += sums[i].active ? lead * sums[i].curvature(q, v) : 0;
    }
    if (impulse != nullptr)
        std::ranges::transform(*impulse, load_.begin(), [&](double part) { return part * load_scale_; });
    if (is_refining_ && impulse != nullptr)
        solve_twice_into(v, row_scratch_);
    else
        solve_into(v, row_scratch_);
}

void System::solve_twice_into(Vector& out, Vector rows) {
    const Vector load = load_;
    Vector change(out.size());
    solve_into(change, rows);
    const Vector inertia = equations().mass_times(change);
    for (size_t slot = 0; slot < out.size(); ++slot) {
        load_[slot] = load[slot] - load_scale_ * (inertia[slot] + padding()[slot] * change[slot]);
        out[slot] += change[slot];
    }
    // What the rows still miss counts twice: as a residual, and as the multiplier that ε left it for.
    const Vector rates = row_rates(change);
    for (size_t row = 0; row < rows.size(); ++row)
        rows[row] = 2 * (rows[row] + rates[row]);
    solve_into(out, rows);
}

void System::correct_velocity(Vector& v) {
    double* out = row_scratch_.data();
    for (const DistanceRow& row : equations().distances)
        *out++ = row.rate(q, v);
    for (const PlacementRow& row : equations().placements) {
        const Vec2 gap = row.residual(v);
        *out++ = gap.x;
        *out++ = gap.y;
    }
    for (const SumRow& row : sums)
        *out++ = row.active ? row.rate_at(q, v) - row.rate : 0;
    solve_into(v, row_scratch_);
}

Vector System::response(const Vector& load) {
    std::ranges::transform(load, load_.begin(), [&](double part) { return part * load_scale_; });
    Vector motion(q.size());
    solve_into(motion, {});
    return motion;
}

Vector System::solve(const Vector& load, const Vector& rows) {
    load_ = load;
    Vector motion(q.size());
    solve_into(motion, rows);
    return motion;
}

Vector System::row_rates(const Vector& v) const {
    Vector rates(row_count());
    for (size_t row = 0; row < rates.size(); ++row)
        for_each_entry(row, [&](Slot slot, double gradient) { rates[row] += gradient * v[slot]; });
    return rates;
}

Vector System::slot_sums(const Vector& weights) const {
    Vector totals(q.size());
    for (size_t row = 0; row < weights.size(); ++row)
        for_each_entry(row, [&](Slot slot, double gradient) { totals[slot] += gradient * weights[row]; });
    return totals;
}

int System::nullity(double slack) {
    // By Sylvester's law of inertia, JᵀJ - τ has one negative pivot for each singular value of J below √τ.
    take_gradients();
    factorise(-slack * slack, false);
    return static_cast<int>(std::ranges::count_if(pivots(), [](double pivot) { return pivot < 0; }));
}

bool System::press_limits() {
    bool pressed = false;
    for (SumRow& row : sums) {
        if (row.sense == SumRow::Sense::equal || row.active)
            continue;
        row.active = row.overshoot(q) > acceptable();
        pressed = pressed || row.active;
    }
    return pressed;
}

bool System::release_limits() {
    bool released = false;
    for (SumRow& row : sums)
        if (row.sense != SumRow::Sense::equal)
            released = std::exchange(row.active, false) || released;
    return released;
}

void System::accept() {
    for (const SumRow& row : sums)
        for (const Term& term : row.terms)
            if (!term.coordinate)
                term.measure->accept(q);
}

bool System::passes_corner(const Vector& before) const {
    const auto passes = [&](const Term& term) {
        return term.measure->has_corners() && term.measure->run_at(before) != term.measure->run_at(q);
    };
    return has_corners() && std::ranges::any_of(sums, [&](const SumRow& row) {
               return row.active && std::ranges::any_of(row.terms, passes);
           });
}

double System::turn_of(const Vector& motion) const {
    double squared = 0;
    const auto include = [&](Vec2 travel, double squared_arm) {
        if (dot(travel, travel) > squared * squared_arm)
            squared = dot(travel, travel) / squared_arm;
    };
    for (const DistanceRow& row : equations().distances)
        include(offset_between(row.a, row.b, motion), row.length * row.length);
    for (const SumRow& row : sums) {
        for (const Term& term : row.terms) {
            if (term.coordinate)
                continue;
            const auto [travel, arm] = term.measure->line_turn(q, motion);
            include(travel, std::max(dot(arm, arm), 1e-6 * size() * size()));
        }
    }
    return std::sqrt(squared);
}

std::vector<Id> System::blame() const {
    double largest = 0;
    for (const double residual : residuals_)
        largest = std::max(largest, std::abs(residual));
    const std::vector<Id> owners = equations().row_owners();

    std::vector<Id> parts;
    for (size_t row = 0; row < owners.size(); ++row)
        if (owners[row] && std::abs(residuals_[row]) > 0.02 * largest)
            parts.push_back(owners[row]);
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

} // namespace mw
