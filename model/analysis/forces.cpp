#include "model/analysis/forces.h"

#include "model/analysis/balance.h"
#include "model/scene/queries.h"
#include "model/solver/ledger.h"

namespace mw {
namespace {

/// The applied forces less M a.
Ledger outside_forces(const IslandState& state) {
    const AppliedForces& applied = state.island.applied();
    Ledger ledger(state.v.size());
    ledger.add_applied(state.system, applied, state.v, state.loads);
    ledger.add_inertia(state.system, state.a);
    for (size_t i = 0; i < state.holds.rubs.size(); ++i)
        ledger.add(state.system.sums[applied.frictions[i].row], state.holds.rubs[i].force, state.system.q);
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
        ledger_.add_rows(system_, multipliers_);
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
        for (const Contact& contact : contacts())
            visit(reading(contact.part).effort, std::abs(of_sum(contact.row)), 1.0);
        for (size_t row = 0; row < system_.sums.size(); ++row)
            if (const Id owner = system_.equations().sum_owners[row];
                state_.scene.object(owner).has(Trait::reacts) && system_.sums[row].sense == SumRow::Sense::equal)
                visit(reading(owner).effort, -of_sum(row), 1.0);
        for (const Id id : layout_.members) {
            const Object& object = state_.scene.object(id);
            if (!object.has(Trait::body | Trait::extends))
                continue;
            std::vector<Point> points;
            for (const JointRef joint : joints_of(object))
                points.push_back(layout_.joints.at(joint));
            reading(id).pins.resize(points.size());
            for (size_t i = 0; i < points.size(); ++i)
                visit_both(reading(id).pins[i], -ledger_.on(id, points[i]));
            if (object.has(Trait::bar | Trait::extends) && points.size() == 2) { // the mean of its two ends
                const Vec2 axis = unit(points[1].in(system_.q) - points[0].in(system_.q));
                visit(reading(id).effort, dot(ledger_.on(id, points[0]) - ledger_.on(id, points[1]), axis) / 2, 1.0);
            }
        }
    }

    std::span<const double> of_sums() const { return std::span(multipliers_).subspan(system_.first_sum()); }

private:
    const std::vector<Contact>& contacts() const { return state_.island.applied().contacts; }
    double of_sum(size_t row) const { return multipliers_[system_.first_sum() + row]; }

    /// The teeth push the gears apart. That does no work, but the bearings and carriers have to take it.
    void add_contacts() {
        for (const Contact& contact : contacts())
            ledger_.add(contact, of_sum(contact.row), of_sum(contact.row) < 0 ? -1 : 1, system_.q);
        if (!contacts().empty())
            balance(system_, multipliers_, ledger_.total);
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
    const bool is_held = multipliers && state.island.assembled() && !state.is_wedged();
    const Forces forces(state, std::move(outside), multipliers.value_or(Vector(state.system.row_count())));
    forces.for_each(
        readings, [&](double& place, double force, double lever) { place += is_held ? force * lever : undetermined; });

    // Whatever a self-stress changes could have any value, depending on the parts' give and play.
    constexpr double noticeable = 1e-7;
    const Vector stress = self_stress(state.system);
    if (largest_change(Vector(stress.size()), stress) > noticeable)
        Forces(state, Ledger(state.v.size()), stress).for_each(readings, [](double& place, double force, double) {
            if (std::abs(force) > noticeable)
                place = undetermined;
        });

    Vector of_sums(forces.of_sums().begin(), forces.of_sums().end());
    for (size_t row = 0; row < of_sums.size(); ++row)
        if (!is_held || std::abs(stress[state.system.first_sum() + row]) > noticeable)
            of_sums[row] = undetermined;
    for (const Pickup& meter : state.island.layout().meters)
        readings[state.scene.index_of(meter.part)].metered.push_back(meter.read(state.system.q, of_sums));

    for (const Id id : state.island.layout().members)
        if (const Object& object = state.scene.object(id);
            object.has(Trait::bar) &&
            std::ranges::all_of(axis_of(object), [&](JointRef end) { return state.scene[end].fixed; }))
            readings[state.scene.index_of(id)].effort = undetermined; // the ground shares its load
    for (const auto& element : state.island.applied().elements)
        readings[state.scene.index_of(element->owner())].effort =
            element->effort(state.system.q, state.v) * element->lever();
    const auto& loads = state.island.applied().loads;
    for (size_t i = 0; i < loads.size(); ++i)
        if (state.scene.object(loads[i]->owner()).is<Driver>()) // a motor
            readings[state.scene.index_of(loads[i]->owner())].effort += state.loads[i].x;
}

} // namespace mw
