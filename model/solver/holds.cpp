#include "model/solver/holds.h"

#include "model/solver/ledger.h"

namespace mw {
namespace {

/// In seconds: "at once".
constexpr double no_time = 1e-5;
constexpr int most_sweeps = 2000;
/// After so many, each force goes only half the way, in case they swing.
constexpr int bold_sweeps = 50;
/// Over the heaviest mass: a slip that gives way less than this is fixed by the rows, and only ε lets it move.
constexpr double least_give = 1e-5;

/// The least x with x = drag + |pressure + slope · x|, or infinity if there is none.
double friction_limit(Vec2 pressure, Vec2 slope, double drag) {
    const Vec2 start = pressure + slope * drag;
    const double squared = dot(start, start);
    if (squared == 0)
        return drag;
    const double growth = dot(start, slope);
    const double divisor = std::sqrt(growth * growth + (1 - dot(slope, slope)) * squared) - growth;
    return divisor > 0 ? drag + squared / divisor : infinity;
}

class HoldProblem {
public:
    /// A friction, or else a stop.
    struct Holder {
        size_t row = 0;
        const Friction* friction = nullptr;
        /// If not 0, the sign of the slip is given.
        int way = 0;

        /// The acceleration of its slip with no holder's force, plus what it takes to end the slip in no time.
        double urge = 0;
        /// The same goes for its pressure, times its coefficient.
        Vec2 pressure;
        /// What a unit of each holder's force adds to those two.
        Vector gives;
        std::vector<Vec2> presses;
        Vector multipliers;

        double force = 0;
        bool holds = false;
        bool locks = false;
    };

    HoldProblem(const Situation& now, std::vector<Holder> holders);

    void solve();
    const std::vector<Holder>& holders() const { return holders_; }
    Holds result() const;

private:
    const SumRow& row_of(const Holder& holder) const { return now_.system.sums[holder.row]; }
    double of_sum(const Reaction& reaction, size_t row) const {
        return reaction.multipliers[now_.system.first_sum() + row];
    }
    /// Of all holders. `pushed` is the holder whose unit force caused the reaction, or null for the applied forces.
    std::vector<Vec2> pressures(const Reaction& reaction, const Holder* pushed) const;
    /// Given the others' forces.
    double best_force(size_t index);

    const Situation& now_;
    std::vector<Holder> holders_;
    Reaction plain_;
};

HoldProblem::HoldProblem(const Situation& now, std::vector<Holder> holders)
    : now_(now), holders_(std::move(holders)), plain_(reaction_at(now)) {
    const Vector& q = now.system.q;
    const std::vector<Vec2> plain_pressures = pressures(plain_, nullptr);
    for (size_t i = 0; i < holders_.size(); ++i) {
        const SumRow& row = row_of(holders_[i]);
        holders_[i].urge = row.rate_at(q, now.v) / no_time + row.rate_at(q, plain_.a) + row.curvature(q, now.v);
        holders_[i].pressure = plain_pressures[i];
    }
    for (Holder& pushed : holders_) {
        Reaction reaction = reaction_to(now, row_of(pushed));
        const std::vector<Vec2> added = pressures(reaction, &pushed);
        for (size_t i = 0; i < holders_.size(); ++i) {
            holders_[i].gives.push_back(row_of(holders_[i]).rate_at(q, reaction.a));
            holders_[i].presses.push_back(added[i]);
        }
        pushed.multipliers = std::move(reaction.multipliers);
    }
}

std::vector<Vec2> HoldProblem::pressures(const Reaction& reaction, const Holder* pushed) const {
    const System& system = now_.system;
    std::optional<Ledger> ledger;
    const auto pin_force = [&](const TermPoint& pin) {
        if (!ledger) {
            ledger.emplace(system.q.size());
            if (pushed != nullptr)
                ledger->add(row_of(*pushed), 1, system.q);
            else
                ledger->add_applied(system, now_.applied, now_.v, now_.loads);
            ledger->add_inertia(system, reaction.a);
            ledger->add_rows(system, reaction.multipliers);
            for (const Contact& contact : now_.applied.contacts)
                ledger->add(contact, of_sum(reaction, contact.row), of_sum(plain_, contact.row) < 0 ? -1 : 1, system.q);
        }
        return ledger->on(pin.bearer, pin.point);
    };
    std::vector<Vec2> all(holders_.size());
    for (size_t i = 0; i < all.size(); ++i) {
        const Friction* friction = holders_[i].friction;
        if (friction == nullptr)
            continue;
        if (const auto* normal = std::get_if<Friction::OfRow>(&friction->pressure))
            all[i] = {of_sum(reaction, normal->row) * friction->coefficient, 0};
        else if (const auto* pin = std::get_if<TermPoint>(&friction->pressure))
            all[i] = pin_force(*pin) * friction->coefficient;
    }
    return all;
}

double HoldProblem::best_force(size_t index) {
    Holder& holder = holders_[index];
    double urge = holder.urge;
    Vec2 pressure = holder.pressure;
    for (size_t other = 0; other < holders_.size(); ++other) {
        const double force = other != index ? holders_[other].force : 0;
        urge += holder.gives[other] * force;
        pressure += holder.presses[other] * force;
    }
    const double give = holder.gives[index];
    const bool can_yield = now_.is_free && holder.way == 0 && give * now_.system.heaviest() > least_give;
    holder.holds = holder.locks = false;
    if (holder.friction == nullptr)
        return can_yield && urge * row_of(holder).inward() > 0 ? -urge / give : 0;
    if (!can_yield && holder.way == 0 && std::abs(urge) * no_time < 1e-12 * now_.system.size())
        return 0;

    const double against = (holder.way != 0 ? holder.way : urge) > 0 ? -1 : 1;
    const double limit = friction_limit(pressure, holder.presses[index] * against, holder.friction->drag);
    holder.holds = can_yield && std::abs(urge) / give <= limit;
    holder.locks = !holder.holds && limit == infinity;
    if (holder.locks)
        return 0;
    return against * (holder.holds ? std::abs(urge) / give : limit);
}

void HoldProblem::solve() {
    double first = 0;
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
        double change = 0;
        double largest = 0;
        for (size_t i = 0; i < holders_.size(); ++i) {
            const double step = best_force(i) - holders_[i].force;
            holders_[i].force += sweep < bold_sweeps ? step : step / 2;
            change = std::max(change, std::abs(step));
            largest = std::max(largest, std::abs(holders_[i].force));
        }
        if (change <= 1e-13 * largest)
            return;
        first = sweep == 0 ? largest : first;
        if (largest < 1e6 * first)
            continue;
        // They raise each other's pressures without end.
        for (Holder& holder : holders_) {
            holder.locks = holder.friction != nullptr && std::abs(holder.force) > 1e-3 * largest;
            holder.force = 0;
        }
        return;
    }
}

Holds HoldProblem::result() const {
    const size_t first_sum = now_.system.first_sum();
    Holds holds{
        .multipliers = {plain_.multipliers.begin() + static_cast<std::ptrdiff_t>(first_sum), plain_.multipliers.end()},
        .negligible = 1e-6 * plain_.scale};
    for (const Holder& holder : holders_) {
        for (size_t row = 0; row < holds.multipliers.size(); ++row)
            holds.multipliers[row] += holder.multipliers[first_sum + row] * holder.force;
        holds.multipliers[holder.row] -= holder.force;
        if (holder.friction == nullptr && holder.force == 0)
            holds.idle_stops.push_back(holder.row);
        if (holder.friction == nullptr)
            continue;
        const int way = holder.force > 0 ? -1 : 1;
        holds.rubs.push_back({holder.force, holder.holds || holder.force == 0 ? 0 : way, holder.holds});
        if (holder.locks)
            holds.locking.push_back(holder.friction->part);
    }
    return holds;
}

} // namespace

Holds find_holds(const Situation& now) {
    const System& system = now.system;
    std::vector<HoldProblem::Holder> holders;
    holders.reserve(now.applied.frictions.size());
    for (const Friction& friction : now.applied.frictions)
        holders.push_back({friction.row, &friction});
    for (size_t row = 0; row < system.sums.size() && now.is_free; ++row)
        if (const SumRow& stop = system.sums[row];
            stop.sense != SumRow::Sense::equal && !stop.active && stop.overshoot(system.q) >= -system.acceptable())
            holders.push_back({row});
    HoldProblem problem(now, std::move(holders));
    problem.solve();
    return problem.result();
}

void renew_sliding(const Situation& now, std::vector<Rub>& rubs) {
    std::vector<HoldProblem::Holder> holders;
    for (size_t i = 0; i < rubs.size(); ++i)
        if (rubs[i].way != 0)
            holders.push_back({now.applied.frictions[i].row, &now.applied.frictions[i], rubs[i].way});
    if (holders.empty())
        return;
    HoldProblem problem(now, std::move(holders));
    problem.solve();
    for (const HoldProblem::Holder& holder : problem.holders())
        rubs[static_cast<size_t>(holder.friction - now.applied.frictions.data())].force = holder.force;
}

void add_friction(const System& system, const AppliedForces& applied, std::span<const Rub> rubs, Rubbing which,
                  Vector& forces) {
    for (size_t i = 0; i < rubs.size(); ++i)
        if (which == Rubbing::all || rubs[i].way != 0)
            system.sums[applied.frictions[i].row].push(system.q, rubs[i].force, forces);
}

} // namespace mw
