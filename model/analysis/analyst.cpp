#include "model/analysis/analyst.h"

#include "model/analysis/balance.h"
#include "model/analysis/forces.h"
#include "model/scene/queries.h"

#include <numeric>

namespace mw {
namespace {

double inner(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Copies the island's pose and drivers, and takes as active the stops that free motion rests on.
void take_state(Moment& moment) {
    System& system = moment.system;
    const System& source = moment.island.system();
    system.q = source.q;
    for (size_t i = 0; i < system.sums.size(); ++i) {
        SumRow& row = system.sums[i];
        row.active = row.sense == SumRow::Sense::equal
                         ? source.sums[i].active
                         : moment.island.is_free() &&
                               std::abs(row.value(system.q) - row.target) < 1e-9 * system.size() &&
                               std::abs(row.rate_at(system.q, moment.island.velocities())) < 1e-6 * system.size();
    }
}

/// What J v or J a must be for the drivers to have their way.
Vector driver_rates(const Moment& moment, double (Drive::*rate)(double) const) {
    Vector rates(moment.system.row_count());
    for (const Drive& drive : moment.island.drives())
        if (drive.enabled && !moment.island.is_stuck())
            rates[moment.system.first_sum() + drive.row] = drive.lever * (drive.*rate)(moment.time);
    return rates;
}

/// Differentiating C(q) = target twice gives J a = target'' - curvature.
Vector acceleration_rates(const Moment& moment) {
    const System& system = moment.system;
    Vector rates = driver_rates(moment, &Drive::acceleration);
    for (size_t i = 0; i < system.equations().distances.size(); ++i) {
        const DistanceRow& row = system.equations().distances[i];
        const Vec2 relative = row.b.in(moment.v) - row.a.in(moment.v);
        rates[i] = -dot(relative, relative) / row.length;
    }
    for (size_t i = 0; i < system.sums.size(); ++i)
        for (const Term& term : system.sums[i].terms)
            rates[system.first_sum() + i] -= system.sums[i].active ? term.curvature(system.q, moment.v) : 0;
    return rates;
}

/// Leaves the system linearised uniformly.
void solve_motion(Moment& moment) {
    System& system = moment.system;
    const Applied& applied = moment.island.applied();
    const bool is_free = moment.island.is_free();
    moment.a.assign(system.q.size(), 0);
    moment.v = moment.island.is_stuck() ? moment.a : moment.island.velocities();
    if (!moment.island.is_stuck()) {
        system.linearise(is_free ? System::Metric::mass : System::Metric::uniform);
        Vector load = system.equations().mass_times(moment.v);
        meet_rates(system, moment.v, driver_rates(moment, &Drive::speed), is_free ? &load : nullptr);
        Notices ignored;
        applied.total(system.q, moment.v, moment.time, ignored, load);
        const Vector momentum = system.equations().mass_times(moment.v);
        for (size_t i = 0; i < load.size(); ++i)
            load[i] -= applied.damping * momentum[i];
        meet_rates(system, moment.a, acceleration_rates(moment), is_free ? &load : nullptr);
    }
    if (is_free || moment.island.is_stuck())
        system.linearise(System::Metric::uniform);
}

/// A stop can only push. Lets go of the one that would pull hardest, and says whether there was one.
bool release_pulling_stop(Moment& moment) {
    std::vector<SumRow>& sums = moment.system.sums;
    const auto is_stop = [](const SumRow& row) { return row.active && row.sense != SumRow::Sense::equal; };
    const auto forces = std::ranges::any_of(sums, is_stop) ? row_forces(moment) : std::nullopt;
    SumRow* worst = nullptr;
    double hardest = 0;
    for (size_t i = 0; forces && i < sums.size(); ++i) {
        const double pull =
            (*forces)[moment.system.first_sum() + i] * (sums[i].sense == SumRow::Sense::at_least ? 1 : -1);
        if (is_stop(sums[i]) && pull > hardest) {
            hardest = pull;
            worst = &sums[i];
        }
    }
    if (worst != nullptr)
        worst->active = false;
    return worst != nullptr;
}

/// The measure of a part that has one.
std::optional<Term> gauge_of(const Scene& scene, const Layout& layout, const Object& object) {
    if (object.is<Gear>())
        return Term{.weight = 1 / layout.gears.at(object.id).radius, .slot = layout.gears.at(object.id).arc};
    const RailRef track = rail_of(object);
    if (!track && !object.is<Link, Plate, Spring>())
        return std::nullopt;
    const auto [first, second] = axis_of(track ? scene.object(track) : object);
    const Point a = layout.joints.at(first);
    const Point b = layout.joints.at(second);
    if (object.is<Link, Plate>())
        return Term{.measure = Term::Measure::direction, .a = a, .b = b};
    return Term{Term::Measure::along, 1, 0, a, b, a, track ? layout.joints.at(joints_of(object)[0]) : b};
}

void measure_motion(const Moment& moment, std::vector<Reading>& readings) {
    const Layout& layout = moment.island.layout();
    const Vector& q = moment.system.q;
    const auto add_rates = [&](Reading& reading, const Term& term) {
        reading.rate += term.rate(q, moment.v);
        reading.second_rate += term.rate(q, moment.a) + term.curvature(q, moment.v);
    };
    for (const auto& [id, point] : layout.joints) {
        readings[moment.scene.index_of(id)].velocity = point.in(moment.v);
        readings[moment.scene.index_of(id)].acceleration = point.in(moment.a);
    }
    for (const Id id : layout.members) {
        if (const auto gauge = gauge_of(moment.scene, layout, moment.scene.object(id))) {
            Reading& reading = readings[moment.scene.index_of(id)];
            if (gauge->measure == Term::Measure::along)
                reading.value = gauge->value(q);
            add_rates(reading, *gauge);
        }
    }
    for (const Drive& drive : moment.island.drives()) {
        Reading& reading = readings[moment.scene.index_of(drive.id)];
        reading.value = moment.system.sums[drive.row].value(q) / drive.lever;
        for (const Term& term : moment.system.sums[drive.row].terms)
            add_rates(reading, term.times(1 / drive.lever));
    }
}

void measure_energy(const Moment& moment, Energy& energy) {
    const Applied& applied = moment.island.applied();
    const Vector& q = moment.system.q;
    const double kinetic = inner(moment.v, moment.system.equations().mass_times(moment.v)) / 2;
    energy.kinetic += kinetic;
    energy.potential -= inner(applied.weight, q);
    energy.lost_power += 2 * applied.damping * kinetic;
    for (const Coil& coil : applied.coils) {
        energy.potential += coil.spring.stiffness * std::pow(coil.stretch(q), 2) / 2;
        energy.lost_power += coil.spring.damping * std::pow(coil.stretch_rate(q, moment.v), 2);
    }
    Notices ignored;
    applied.for_each_push(q, moment.time, ignored,
                          [&](Id, Slot slot, double force) { energy.applied_power += force * moment.v[slot]; });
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
    return scene.settings.motion == Motion{} && std::ranges::none_of(scene.objects(), [](const Object& object) {
               return is_bone(object) || object.is<Clip, Follower>();
           });
}

Measurement Analyst::measure(const Simulation& simulation) {
    const Machine& machine = simulation.machine();
    if (compiled_from_ != machine.shared_scene()) {
        compiled_from_ = machine.shared_scene();
        systems_.clear();
        for (const Island& island : machine.islands())
            systems_.push_back(without_spares(island.system(), island.layout().spares));
    }
    Measurement measurement(machine.pose());
    for (size_t i = 0; i < systems_.size(); ++i) {
        Moment moment{machine.scene(), machine.islands()[i], systems_[i], simulation.time()};
        take_state(moment);
        do
            solve_motion(moment);
        while (release_pulling_stop(moment));
        measure_motion(moment, measurement.readings);
        measure_forces(moment, measurement.readings);
        measure_energy(moment, measurement.energy);
    }
    measure_pin_loads(machine.scene(), measurement.readings);
    return measurement;
}

} // namespace mw
