#include "model/analysis/load_cycle.h"

#include "model/machine/live_formula.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"
#include "model/sim/simulation.h"
#include "model/solver/island.h"

namespace mw {
namespace {

/// A formula with its inputs at moments of the first period, from which those of any later one follow.
struct SampledLoad {
    LiveFormula live;
    std::vector<std::pair<double, std::vector<double>>> moments;
    /// What each input gains in a period: an angle, its whole turns.
    std::vector<double> gains;

    double at(size_t moment, int round, double period) const {
        std::vector<double> inputs = moments[moment].second;
        for (size_t i = 0; i < inputs.size(); ++i)
            inputs[i] += round * gains[i];
        return live.formula()(moments[moment].first + round * period, inputs);
    }

    bool repeats_after(int count, double period) const {
        double change = 0;
        double size = 0;
        for (int round = 0; round < 3 * count; ++round) {
            for (size_t i = 0; i < moments.size(); ++i) {
                change += std::abs(at(i, round + count, period) - at(i, round, period));
                size += std::abs(at(i, round, period));
            }
        }
        return change <= 1e-4 * size;
    }
};

std::vector<SampledLoad> sampled_loads(const Scene& scene, std::span<const std::string> formulas, double period,
                                       const Progress& progress) {
    Simulation simulation(scene);
    std::vector<SampledLoad> loads;
    for (const std::string& formula : formulas)
        loads.push_back({LiveFormula(simulation.machine(), formula)});
    const bool needs_motion =
        std::ranges::any_of(loads, [](const SampledLoad& load) { return !load.live.inputs().empty(); });
    const auto visit_at = [&](double t, const std::function<void(SampledLoad&, std::vector<double>)>& visit) {
        const auto read = [&](const Simulation& now) {
            for (SampledLoad& load : loads)
                visit(load, load.live.read_inputs(now.machine(), t));
        };
        if (needs_motion) {
            simulation.run_to(t, progress);
            simulation.sample(t, read);
        } else {
            read(simulation);
        }
    };
    constexpr double spacing = 0.0213; // of the period, and no round share of it
    for (int i = 0; i * spacing < 1; ++i) {
        const double t = i * spacing * period;
        visit_at(
            t, [t](SampledLoad& load, std::vector<double> inputs) { load.moments.emplace_back(t, std::move(inputs)); });
    }
    visit_at(period, [](SampledLoad& load, const std::vector<double>& inputs) {
        for (size_t i = 0; i < inputs.size(); ++i)
            load.gains.push_back(load.live.inputs()[i].quantity() == Quantity::angle
                                     ? unwrap(0, inputs[i] - load.moments[0].second[i])
                                     : 0);
    });
    return loads;
}

/// A part that is back in its place after a whole turn has left its spring wound further.
bool winds_a_spring(const Scene& scene, double period, const Progress& progress) {
    if (std::ranges::none_of(scene.objects(), is_a<TorsionSpring>))
        return false;
    Simulation simulation(scene);
    const Pose start = simulation.pose();
    Pose end;
    simulation.run_to(period, progress);
    simulation.sample(period, [&](const Simulation& now) { end = now.pose(); });
    const auto turn_of = [&](Id body) {
        return body ? end[scene.index_of(body)].angle - start[scene.index_of(body)].angle : 0;
    };
    return std::ranges::any_of(scene.objects(), [&](const Object& object) {
        const auto* spring = object.as<TorsionSpring>();
        return spring != nullptr && spring->stiffness > 0 &&
               std::abs(turn_of(spring->target) - turn_of(spring->base)) > pi;
    });
}

bool is_acting(const Machine& machine, Id load, double t) {
    for (const Island& island : machine.islands()) {
        const auto& loads = island.applied().loads;
        if (const auto own = std::ranges::find(loads, load, &Load::owner); own != loads.end())
            return island.loads_at(t)[static_cast<size_t>(own - loads.begin())] != Vec2{};
    }
    return false;
}

} // namespace

std::optional<double> period_with_loads(const Scene& scene, double period, const Progress& progress) {
    if (winds_a_spring(scene, period, progress))
        return std::nullopt;
    std::vector<std::string> formulas;
    for (const Object& object : scene.objects())
        std::ranges::move(acting_formulas(object), std::back_inserter(formulas));
    if (formulas.empty())
        return period;
    const std::vector<SampledLoad> loads = sampled_loads(scene, formulas, period, progress);
    for (int count = 1; count <= 4; ++count)
        if (std::ranges::all_of(loads, [&](const SampledLoad& load) { return load.repeats_after(count, period); }))
            return count * period;
    return std::nullopt;
}

std::optional<double> acting_share(const Scene& scene, Id load) {
    constexpr size_t most_objects = 200;
    constexpr int samples = 90;
    std::vector<Driver> drivers;
    for (const Object& object : scene.objects())
        if (object.is<Driver>() && object.as<Driver>()->enabled)
            drivers.push_back(*object.as<Driver>());
    if (scene.objects().size() > most_objects || !scene.script.empty() || drivers.size() != 1 ||
        drivers[0].profile != Profile::constant || drivers[0].speed == 0 || is_linear(scene, drivers[0]))
        return std::nullopt;
    Machine machine(scene);
    if (std::ranges::any_of(machine.islands(), &Island::is_free))
        return std::nullopt;
    const Pose start = machine.pose();
    const double step = 2 * pi / std::abs(drivers[0].speed) / samples;
    int acting = 0;
    for (int i = 0; i < samples && machine.notices().empty(); ++i) {
        machine.advance(i * step, step);
        acting += is_acting(machine, load, (i + 1) * step) ? 1 : 0;
    }
    const bool is_back = std::ranges::equal(start, machine.pose(), [&](const Placement& a, const Placement& b) {
        return distance(a.position, b.position) < 1e-4 * scene.settings.part_size;
    });
    return is_back && machine.notices().empty() ? std::optional(static_cast<double>(acting) / samples) : std::nullopt;
}

} // namespace mw
