#include "model/analysis/analyst.h"

#include "model/analysis/balance.h"
#include "model/analysis/forces.h"
#include "model/parts/base/terms.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

#include <numeric>

namespace mw {
namespace {

double inner(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Copies the island's pose and drivers, and takes as active the stops that free motion rests on.
void take_state(IslandState& state) {
    System& system = state.system;
    const System& source = state.island.system();
    system.q = source.q;
    for (size_t i = 0; i < system.sums.size(); ++i) {
        SumRow& row = system.sums[i];
        row.sense = source.sums[i].sense;
        row.active = row.sense == SumRow::Sense::equal
                         ? source.sums[i].active
                         : state.island.is_free() && std::abs(row.overshoot(system.q)) < 1e-9 * system.size() &&
                               std::abs(row.rate_at(system.q, state.island.velocities())) < 1e-6 * system.size();
    }
}

/// What J v must be for the drivers to have their way.
Vector driver_rates(const IslandState& state) {
    Vector rates(state.system.row_count());
    for (const Drive& drive : state.island.drives())
        if (drive.enabled)
            rates[state.system.first_sum() + drive.row] = drive.lever * drive.speed(state.time);
    return rates;
}

/// Whether the velocities are only a compromise between more drivers than there are motions. The solver finds that out
/// at its first step, but the moment before is measured too.
bool is_overdriven(const IslandState& state, const Vector& rates) {
    const Vector met = state.system.row_rates(state.v);
    double miss = 0;
    for (size_t i = 0; i < rates.size(); ++i)
        miss += (met[i] - rates[i]) * (met[i] - rates[i]);
    return miss > 1e-8 * inner(rates, rates) && inner(rates, rates) > 0 &&
           state.island.degrees_of_freedom() < std::ranges::count_if(state.island.drives(), &Drive::enabled);
}

/// A part that sticks is left with a slip of the solver's rounding, and the force that would end that at once is none
/// of the mechanism's. So the slip is taken out of the velocities first.
void solve_friction(IslandState& state, const Vector& rates) {
    System& system = state.system;
    const AppliedForces& applied = state.island.applied();
    const auto find = [&] {
        return find_holds(
            {system, state.island.is_free(), applied, state.island.drives(), state.v, state.time, state.loads});
    };
    state.holds = find();
    if (std::ranges::none_of(state.holds.rubs, &Rub::sticks))
        return;
    const auto hold_sticking = [&](bool held) {
        for (size_t i = 0; i < applied.frictions.size(); ++i)
            system.sums[applied.frictions[i].row].active = held && state.holds.rubs[i].sticks;
        system.linearise(System::Metric::mass);
    };
    hold_sticking(true);
    const Vector momentum = system.equations().mass_times(state.v);
    meet_rates(system, state.v, rates, &momentum);
    hold_sticking(false);
    state.holds = find();
}

/// Leaves the system linearised uniformly.
void solve_motion(IslandState& state) {
    System& system = state.system;
    const AppliedForces& applied = state.island.applied();
    const bool is_free = state.island.is_free();
    state.a.assign(system.q.size(), 0);
    state.v = state.island.is_stuck() ? state.a : state.island.velocities();
    if (!state.island.is_stuck()) {
        system.linearise(is_free ? System::Metric::mass : System::Metric::uniform);
        Vector load = system.equations().mass_times(state.v);
        const Vector rates = driver_rates(state);
        meet_rates(system, state.v, rates, is_free ? &load : nullptr);
        if (is_overdriven(state, rates)) {
            state.v = state.a;
            system.linearise(System::Metric::uniform);
            return;
        }
        if (!applied.frictions.empty())
            solve_friction(state, rates);
        applied.total(system.q, state.v, state.loads, load);
        add_friction(system, applied, state.holds.rubs, Rubbing::all, load);
        const Vector momentum = system.equations().mass_times(state.v);
        for (size_t i = 0; i < load.size(); ++i)
            load[i] -= applied.damping * momentum[i];
        meet_rates(system, state.a, row_accelerations(system, state.island.drives(), state.v, state.time),
                   is_free ? &load : nullptr,
                   state.island.has_weightless_motion() ? Padding::counts : Padding::left_out);
    }
    if (is_free || state.island.is_stuck())
        system.linearise(System::Metric::uniform);
}

/// A stop can only push. Lets go of the one that would pull hardest, and says whether there was one.
bool release_pulling_stop(IslandState& state) {
    std::vector<SumRow>& sums = state.system.sums;
    const auto is_stop = [](const SumRow& row) { return row.active && row.sense != SumRow::Sense::equal; };
    const auto forces = std::ranges::any_of(sums, is_stop) ? row_forces(state) : std::nullopt;
    SumRow* worst = nullptr;
    double hardest = 0;
    for (size_t i = 0; forces && i < sums.size(); ++i) {
        const double pull =
            (*forces)[state.system.first_sum() + i] * (sums[i].sense == SumRow::Sense::at_least ? 1 : -1);
        if (is_stop(sums[i]) && pull > hardest) {
            hardest = pull;
            worst = &sums[i];
        }
    }
    if (worst != nullptr)
        worst->active = false;
    return worst != nullptr;
}

void measure_motion(const IslandState& state, std::vector<Reading>& readings) {
    const Layout& layout = state.island.layout();
    const Vector& q = state.system.q;
    const auto add_rates = [&](Reading& reading, const Term& term) {
        reading.rate += term.rate(q, state.v);
        reading.second_rate += term.rate(q, state.a) + term.curvature(q, state.v);
    };
    for (const auto& [id, point] : layout.joints) {
        readings[state.scene.index_of(id)].velocity = point.in(state.v);
        readings[state.scene.index_of(id)].acceleration = point.in(state.a);
    }
    for (const Id id : layout.members) {
        const Object& object = state.scene.object(id);
        const auto gauge_of = kind_of(object.part).gauge;
        if (gauge_of == nullptr)
            continue;
        const Gauge gauge = gauge_of(object, state.scene, layout, id);
        Reading& reading = readings[state.scene.index_of(id)];
        if (!gauge.is_angle)
            reading.value = gauge.term.value(q);
        add_rates(reading, gauge.term);
    }
    for (const Drive& drive : state.island.drives()) {
        Reading& reading = readings[state.scene.index_of(drive.id)];
        reading.value = state.system.sums[drive.row].value(q) / drive.lever;
        for (const Term& term : state.system.sums[drive.row].terms)
            add_rates(reading, term.times(1 / drive.lever));
    }
}

void measure_energy(const IslandState& state, Energy& energy) {
    const AppliedForces& applied = state.island.applied();
    const Vector& q = state.system.q;
    const double kinetic = inner(state.v, state.system.equations().mass_times(state.v)) / 2;
    energy.kinetic += kinetic;
    energy.potential -= inner(applied.weight, q);
    energy.lost_power += 2 * applied.damping * kinetic;
    for (const auto& element : applied.elements) {
        energy.potential += element->potential_energy(q);
        energy.lost_power += element->lost_power(q, state.v);
    }
}

/// The drivers' efforts must have been measured.
void measure_supplies(const IslandState& state, Measurement& measurement) {
    Energy& energy = measurement.energy;
    for (const Drive& drive : state.island.drives()) {
        const Reading& driver = measurement.readings[state.scene.index_of(drive.id)];
        energy.supplies.push_back(drive.enabled ? driver.effort * driver.rate : 0);
    }
    const auto& loads = state.island.applied().loads;
    for (size_t i = 0; i < loads.size(); ++i) {
        double& supply = energy.supplies.emplace_back();
        loads[i]->for_each_force(state.system.q, state.loads[i], [&](Id, Slot slot, double force) {
            supply += force * state.v[slot];
            energy.applied_power += force * state.v[slot];
        });
    }
}

void measure_friction(const IslandState& state, Measurement& measurement) {
    if (state.is_wedged())
        for (const Friction& friction : state.island.applied().frictions)
            measurement.readings[state.scene.index_of(friction.part)].friction = undetermined;
    for (size_t i = 0; i < state.holds.rubs.size(); ++i) {
        const Friction& friction = state.island.applied().frictions[i];
        const double force = state.holds.rubs[i].force;
        const double power = -force * state.system.sums[friction.row].rate_at(state.system.q, state.v);
        Reading& reading = measurement.readings[state.scene.index_of(friction.part)];
        reading.friction += std::abs(force) * friction.lever;
        reading.lost_power += power;
        measurement.energy.lost_power += power;
    }
}

void measure_pin_loads(const Scene& scene, std::vector<Reading>& readings) {
    const auto include = [](Reading& joint, Vec2 force) {
        joint.effort = std::isnan(norm(force)) ? undetermined : std::max(joint.effort, norm(force));
    };
    for (size_t i = 0; i < readings.size(); ++i) {
        const Object& object = scene.objects()[i];
        if (object.is<Joint>())
            include(readings[i], readings[i].reaction);
        const std::vector<JointRef> joints = readings[i].pins.empty() ? std::vector<JointRef>() : joints_of(object);
        for (size_t pin = 0; pin < joints.size(); ++pin)
            include(readings[scene.index_of(joints[pin])], readings[i].pins[pin]);
    }
}

} // namespace

bool is_measurable(const Scene& scene) {
    return scene.settings.motion == Motion{} &&
           std::ranges::none_of(scene.objects(), [](const Object& object) { return !object.has(Trait::of_mechanism); });
}

Measurement Analyst::measure(const Simulation& simulation) {
    const Machine& machine = simulation.machine();
    if (compiled_from_ != machine.shared_scene()) {
        compiled_from_ = machine.shared_scene();
        systems_.clear();
        for (const Island& island : machine.islands())
            systems_.push_back(without_auxiliary_rows(island.system(), island.layout().auxiliary));
    }
    Measurement measurement(machine.pose());
    for (size_t i = 0; i < systems_.size(); ++i) {
        IslandState state{machine.scene(), machine.islands()[i], systems_[i], simulation.time()};
        state.loads = state.island.loads_at(state.time);
        take_state(state);
        do
            solve_motion(state);
        while (release_pulling_stop(state));
        measure_motion(state, measurement.readings);
        measure_forces(state, measurement.readings);
        measure_energy(state, measurement.energy);
        measure_supplies(state, measurement);
        measure_friction(state, measurement);
    }
    measure_pin_loads(machine.scene(), measurement.readings);
    return measurement;
}

} // namespace mw
