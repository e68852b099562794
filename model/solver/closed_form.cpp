#include "model/solver/closed_form.h"

namespace mw {
namespace {

/// The sine of the least transmission angle that the steps are trusted with: about 1.7 degrees.
constexpr double least_opening = 0.03;
/// In radians, as for the general solver, so that a stop is no more easily jumped.
constexpr double longest_closed_turn = 0.2;

/// Between two poses, a dyad can fold flat and open again only if something turns by more than it is open at either.
double allowed_turn(const Clearance& clearance) {
    return std::min(longest_closed_turn, 0.5 * clearance.opening);
}

/// A line whose ends pass through each other turns over at once, so one that has all but shrunk away is singular.
Clearance clearance_of(const ClosedForm::Sighting& sighting, const Move& move) {
    const Vec2 line = sighting.measure->line_turn(move.q, move.q).travel;
    const Vec2 travel = line - sighting.measure->line_turn(move.q, move.before).travel;
    return {dot(travel, travel) / dot(line, line), 4 * norm(line) / sighting.length};
}

template <class Row>
void keep_only(std::vector<Row>& rows, std::span<const uint32_t> places) {
    std::vector<Row> kept;
    kept.reserve(places.size());
    for (const uint32_t place : places)
        kept.push_back(rows[place]);
    rows = std::move(kept);
}

} // namespace

// GCC stops inlining in a large unit, and calls would take a tenth of a small mechanism's frame.
[[gnu::flatten]] Clearance ClosedForm::place(const Vector& before, System& system) const {
    const Move move{before, system.q, system.sums};
    double squared_turn = 0;
    double opening = 1;
    const auto include = [&](Clearance own) {
        squared_turn = std::max(squared_turn, own.squared_turn);
        opening = std::min(opening, own.opening);
    };
    for (const ClosedStep& step : steps) {
        include(std::visit([&](const auto& kind) { return kind.place(move); }, step));
        if (opening < least_opening)
            return {squared_turn, opening};
    }
    for (const Sighting& sighting : sightings)
        include(clearance_of(sighting, move));
    return {squared_turn, opening};
}

void ClosedForm::find_velocities(const System& system, Vector& v) const {
    const Movement now{system.q, v, system.sums};
    for (const ClosedStep& step : steps)
        std::visit([&](const auto& kind) { kind.find_velocity(now); }, step);
}

bool ClosedForm::meets_spare_rows(const System& system) const {
    const Equations& equations = system.equations();
    const Vector& q = system.q;
    const double slack = system.acceptable();
    const auto sum_holds = [&](uint32_t place) {
        const SumRow& row = system.sums[place];
        return (row.sense == SumRow::Sense::equal ? std::abs(row.residual(q)) : row.overshoot(q)) <= slack;
    };
    return std::ranges::all_of(spare.distances,
                               [&](uint32_t row) { return std::abs(equations.distances[row].residual(q)) <= slack; }) &&
           std::ranges::all_of(spare.placements,
                               [&](uint32_t row) { return norm(equations.placements[row].residual(q)) <= slack; }) &&
           std::ranges::all_of(spare.sums, sum_holds);
}

void ClosedForm::accept(System& system) const {
    for (const CrankStep& crank : cranks)
        system.q[crank.last] = crank.angle.value(system.q, system.sums);
    for (const Sighting& sighting : sightings)
        sighting.measure->accept(system.q);
}

bool is_singular(const Clearance& clearance) {
    return clearance.opening < least_opening;
}

StepOutcome judge(const Clearance& clearance) {
    // A move that is too long for any pose says nothing about this one.
    if (clearance.squared_turn > longest_closed_turn * longest_closed_turn && clearance.squared_turn < infinity)
        return StepOutcome::too_long;
    if (is_singular(clearance))
        return StepOutcome::failed;
    const double allowed = allowed_turn(clearance);
    return clearance.squared_turn <= allowed * allowed ? StepOutcome::taken : StepOutcome::too_long;
}

double room_after(const Clearance& clearance) {
    const double allowed = is_singular(clearance) ? longest_closed_turn : allowed_turn(clearance);
    return clearance.squared_turn > 0 ? 0.8 * allowed / std::sqrt(clearance.squared_turn) : infinity;
}

Equations remainder_of(const Equations& equations, const ClosedForm& form) {
    Equations rest = equations;
    rest.known = form.settled;
    std::erase_if(rest.masses, [&](const MassEntry& entry) { return form.settled[entry.row]; });
    keep_only(rest.distances, form.spare.distances);
    keep_only(rest.distance_owners, form.spare.distances);
    keep_only(rest.placements, form.spare.placements);
    keep_only(rest.placement_owners, form.spare.placements);
    return rest;
}

} // namespace mw
