#include "model/analysis/forces.h"

#include "model/analysis/balance.h"
#include "model/geometry/teeth.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// Forces on coordinates, in all and by the part that bears them.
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

/// The applied forces less M a.
Ledger outside_forces(const IslandState& state) {
    const AppliedForces& applied = state.island.applied();
    const Vector& q = state.system.q;
    const Vector field = state.island.layout().joints.all_at(applied.gravity, q.size());
    Ledger ledger(q.size());
    for (const auto& [row, column, mass, owner] : state.system.equations().masses)
        ledger.add(owner, row, mass * (field[column] - applied.damping * state.v[column] - state.a[column]));
    const auto add = [&](Id bearer, Slot slot, double force) { ledger.add(bearer, slot, force); };
    applied.for_each_load_force(q, state.loads, add);
    applied.for_each_element_force(q, state.v, add);
    return ledger;
}

/// One list of every force that is reported, so that a state of stress can be compared with another.
class Forces {
public:
    /// `multipliers` balance `ledger`.
    Forces(const IslandState& state, Ledger ledger, Vector multipliers)
        : state_(state), system_(state.system), layout_(state.island.layout()), ledger_(std::move(ledger)),
          multipliers_(std::move(multipliers)) {
        add_contacts();
        add_rows();
    }

    /// Calls `visit(place, force, lever)`. The value to report is the force times the lever.
    template <class Visit>
    void for_each(std::vector<Reading>& readings, const Visit& visit) const {
        const auto reading = [&](Id id) -> Reading& { return readings[state_.scene.index_of(id)]; };
        const auto visit_both = [&](Vec2& place, Vec2 force) {
            visit(place.x, force.x, 1.0);
            visit(place.y, force.y, 1.0);
        };
        for (const auto& [id, point] : layout_.joints)
            if (system_.equations().known[point.x])
                visit_both(reading(id).reaction, -point.in(ledger_.total));
        for (const auto& [id, gear] : layout_.rotors)
            if (system_.equations().known[gear.arc])
                visit(reading(id).effort, -ledger_.total[gear.arc], gear.radius);
        for (const Drive& drive : state_.island.drives())
            visit(reading(drive.id).effort, -of_sum(drive.row), drive.lever);
        for (const Contact& contact : layout_.contacts)
            visit(reading(contact.part).effort, std::abs(of_sum(contact.row)), 1.0);
        for (size_t row = 0; row < system_.sums.size(); ++row)
            if (const Id owner = system_.equations().sum_owners[row];
                state_.scene.object(owner).has(Trait::reacts) && system_.sums[row].sense == SumRow::Sense::equal)
                visit(reading(owner).effort, -of_sum(row), 1.0);
        for (const Id id : layout_.members) {
            const Object& object = state_.scene.object(id);
            if (!object.has(Trait::body))
                continue;
            std::vector<Point> points;
            for (const JointRef joint : joints_of(object))
                points.push_back(layout_.joints.at(joint));
            reading(id).pins.resize(points.size());
            for (size_t i = 0; i < points.size(); ++i)
                visit_both(reading(id).pins[i], -ledger_.on(id, points[i]));
            if (object.has(Trait::bar) && points.size() == 2) { // the mean of its two ends
                const Vec2 axis = unit(points[1].in(system_.q) - points[0].in(system_.q));
                visit(reading(id).effort, dot(ledger_.on(id, points[0]) - ledger_.on(id, points[1]), axis) / 2, 1.0);
            }
        }
    }

private:
    double of_sum(size_t row) const { return multipliers_[system_.first_sum() + row]; }

    /// The teeth push the gears apart. That does no work, but the bearings and carriers have to take it.
    void add_contacts() {
        for (const Contact& contact : layout_.contacts) {
            if (contact.gap)
                ledger_.add(contact.gap->times(std::abs(of_sum(contact.row)) * std::tan(pressure_angle)), system_.q);
            if (contact.omitted)
                ledger_.add(contact.omitted->times(-of_sum(contact.row)), system_.q);
        }
        if (!layout_.contacts.empty())
            balance(system_, multipliers_, ledger_.total);
    }

    void add_rows() {
        const std::vector<Id> owners = system_.equations().row_owners();
        for (size_t row = 0; row < system_.first_sum(); ++row)
            system_.for_each_entry(row, [&](Slot slot, double gradient) {
                ledger_.add(owners[row], slot, -gradient * multipliers_[row]);
            });
        for (size_t row = 0; row < system_.sums.size(); ++row)
            for (const Term& term : system_.sums[row].terms)
                ledger_.add(term.times(-of_sum(row)), system_.q);
    }

    const IslandState& state_;
    System& system_;
    const Layout& layout_;
    Ledger ledger_;
    Vector multipliers_;
};

std::optional<Vector> multipliers_for(System& system, const Ledger& ledger, const IslandState& state) {
    Vector multipliers(system.row_count());
    if (balance(system, multipliers, ledger.total))
        return multipliers;
    // In free fall the forces cancel, and what is left is rounding error that nothing needs to hold.
    const Vector none(system.q.size());
    const double inertia = largest_change(none, system.equations().mass_times(state.a));
    return largest_change(none, ledger.total) <= 1e-9 * inertia ? std::optional(multipliers) : std::nullopt;
}

} // namespace

std::optional<Vector> row_forces(const IslandState& state) {
    return multipliers_for(state.system, outside_forces(state), state);
}

void measure_forces(const IslandState& state, std::vector<Reading>& readings) {
    Ledger outside = outside_forces(state);
    const auto multipliers = multipliers_for(state.system, outside, state);
    const bool is_held = multipliers && state.island.assembled();
    Forces(state, std::move(outside), multipliers.value_or(Vector(state.system.row_count())))
        .for_each(readings,
                  [&](double& place, double force, double lever) { place += is_held ? force * lever : undetermined; });

    // Whatever a self-stress changes could have any value, depending on the parts' give and play.
    constexpr double noticeable = 1e-7;
    if (Vector stress = self_stress(state.system); largest_change(Vector(stress.size()), stress) > noticeable)
        Forces(state, Ledger(state.v.size()), std::move(stress))
            .for_each(readings, [](double& place, double force, double) {
                if (std::abs(force) > noticeable)
                    place = undetermined;
            });

    for (const Id id : state.island.layout().members)
        if (const Object& object = state.scene.object(id);
            object.has(Trait::bar) &&
            std::ranges::all_of(axis_of(object), [&](JointRef end) { return state.scene[end].fixed; }))
            readings[state.scene.index_of(id)].effort = undetermined; // the ground shares its load
    for (const auto& element : state.island.applied().elements)
        readings[state.scene.index_of(element->owner())].effort =
            element->effort(state.system.q, state.v) * element->lever();
}

} // namespace mw
