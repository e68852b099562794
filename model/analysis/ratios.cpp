#include "model/analysis/ratios.h"

#include "model/analysis/analyst.h"
#include "model/analysis/strokes.h"
#include "model/scene/queries.h"

#include <random>

namespace mw {
namespace {

const Measurement& fastest_for(const Sweep& sweep, size_t driver) {
    return *std::ranges::max_element(sweep.samples, {},
                                     [&](const Measurement& sample) { return std::abs(sample.readings[driver].rate); });
}

/// The part's speed over the driver's, if the driver turns and that never changes.
std::optional<double> steady_share(const Sweep& sweep, size_t part, size_t driver) {
    const Measurement& fastest = fastest_for(sweep, driver);
    const auto [low, high] = sweep.range_of(driver);
    if (high - low < 1e-6 || fastest.readings[driver].rate == 0)
        return std::nullopt;
    const double share = fastest.readings[part].rate / fastest.readings[driver].rate;
    const auto keeps_it = [&](const Measurement& sample) {
        return std::abs(sample.readings[part].rate - share * sample.readings[driver].rate) <
               1e-7 * std::abs(fastest.readings[part].rate);
    };
    return std::abs(share) > 1e-12 && std::ranges::all_of(sweep.samples, keeps_it) ? std::optional(share)
                                                                                   : std::nullopt;
}

/// The first moment with other masses all round, which changes every speed that the drivers leave open.
Measurement with_other_masses(Scene scene, const Sweep& sweep) {
    std::minstd_rand random; // its sequence is fixed by the standard
    const auto factor = [&] { return 1 + static_cast<double>(random() % 10007) / 10007; };
    const double size = extent_of(scene);
    scene.script.clear();
    for (size_t i = 0; i < scene.objects().size(); ++i) {
        Object& object = scene.objects()[i];
        if (Bulk* bulk = bulk_of(object)) {
            bulk->uniform = false;
            bulk->mass = factor();
            bulk->inertia = factor() * size * size;
        }
        if (auto* driver = object.as<Driver>()) {
            driver->profile = Profile::constant;
            driver->speed = fastest_for(sweep, i).readings[i].rate;
        }
    }
    return Analyst().measure(Simulation(scene));
}

} // namespace

std::vector<GearRatio> find_ratios(const Scene& scene, const Sweep& sweep) {
    std::vector<GearRatio> ratios;
    if (!sweep.driver || std::ranges::none_of(scene.objects(), &Object::is<GearMesh, Belt>))
        return ratios;
    const DrivePaths paths(scene);
    const auto other = Machine(scene).looseness() > 0 ? std::optional(with_other_masses(scene, sweep)) : std::nullopt;
    for (size_t i = 0; i < scene.objects().size(); ++i) {
        const Object& part = scene.objects()[i];
        const Ref<Driver> driver = paths.to(part.id).driver;
        if (!driver || is_linear(scene, scene[driver]) || part.id == scene[driver].target ||
            !(part.has(Trait::wheel) || is_on_a_pivot(scene, part)))
            continue;
        const size_t place = scene.index_of(driver);
        const auto share = steady_share(sweep, i, place);
        if (share && (!other || std::abs(other->readings[i].rate / other->readings[place].rate / *share - 1) < 1e-6))
            ratios.push_back({part.id, 1 / *share, driver});
    }
    return ratios;
}

} // namespace mw
