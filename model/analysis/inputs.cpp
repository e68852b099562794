#include "model/analysis/inputs.h"

#include "model/analysis/load_sizes.h"
#include "model/scene/referents.h"
#include "model/solver/island.h"

namespace mw {
namespace {

/// A motor's drive is idle, and only measures it. Its way is that in which it would run freely.
Inputs::Pace motor_pace(const Island& island, const Drive& drive, const Driver& motor) {
    const System& system = island.system();
    return {system.sums[drive.row].rate_at(system.q, island.velocities()) / drive.lever, motor.speed < 0 ? -1 : 1};
}

Inputs::Pace pace_of(const Island& island, const Drive& drive, const Driver& driver, double time) {
    if (island.is_stuck())
        return {};
    if (!drive.enabled)
        return driver.enabled && driver.profile == Profile::motor ? motor_pace(island, drive, driver) : Inputs::Pace{};
    const double speed = drive.speed(time);
    const double lead = std::abs(speed) > 1e-12 ? speed : drive.acceleration(time);
    return {speed, lead > 0 ? 1 : lead < 0 ? -1 : 0};
}

void add_pushes(const Scene& scene, const Island& island, double time, Inputs& inputs) {
    const auto& loads = island.applied().loads;
    LoadValues values;
    for (size_t i = 0; i < loads.size(); ++i) {
        const Load& load = *loads[i];
        if (load.duty() == Load::Duty::always && acting_formulas(scene.object(load.owner())).empty())
            continue;
        if (values.empty())
            values = island.loads_at(time);
        Notices ignored;
        const bool acts = load.duty() == Load::Duty::always || values[i] != Vec2{};
        inputs.pushes[load.owner()] = {
            acts ? values[i] : load.full_value(island.instant(island.velocities_at(time), time), ignored), acts};
    }
}

} // namespace

Inputs inputs_of(const Simulation& simulation) {
    Inputs inputs{.usual_force = usual_force(simulation.shown())};
    for (const Island& island : simulation.machine().islands()) {
        for (const Drive& drive : island.drives())
            inputs.paces[drive.id] =
                pace_of(island, drive, *simulation.machine().scene().get<Driver>(drive.id), simulation.time());
        add_pushes(simulation.machine().scene(), island, simulation.time(), inputs);
    }
    const std::map<Id, Vec2>& pushes = simulation.runner().forces();
    for (Object object : simulation.machine().scene().objects().subspan(simulation.shown().objects().size())) {
        auto* force = object.as<Force>();
        if (force != nullptr && pushes.contains(force->target)) {
            force->magnitude = norm(pushes.at(force->target));
            force->direction = angle_of(pushes.at(force->target));
        }
        if (force != nullptr ? force->magnitude > 0 : inputs.paces[object.id].way != 0)
            inputs.scripted.push_back(std::move(object));
    }
    return inputs;
}

} // namespace mw
