#include "model/analysis/flywheel.h"

#include "model/analysis/efficiency.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

bool is_worked_on(const Scene& scene, Id part) {
    bool found = false;
    for (const Object& object : scene.objects())
        if (kind_of(object.part).add_terms != nullptr)
            for_each_reference(object, [&](const PropertyInfo&, Id id) { found = found || id == part; });
    return found;
}

/// Where it is undetermined, as at a dead centre, it is taken to be what it was before.
std::vector<double> shaft_powers(const Sweep& sweep, size_t driver, double usual) {
    std::vector<double> powers;
    for (const Measurement& sample : sweep.samples) {
        const double power = sample.readings[driver].effort * sample.readings[driver].rate;
        powers.push_back(std::isfinite(power) ? power : powers.empty() ? usual : powers.back());
    }
    return powers;
}

std::optional<ShaftCycle> steady_shaft_cycle(const Scene& scene, const Sweep& sweep) {
    const size_t driver = scene.index_of(sweep.driver);
    const double speed = scene[sweep.driver].speed;
    const double work = work_over(
        sweep, [driver](const Measurement& now) { return now.readings[driver].effort * now.readings[driver].rate; });
    if (!sweep.is_cycle || sweep.met_limit || speed == 0 || !std::isfinite(work))
        return std::nullopt;
    const double mean_power = work / sweep.duration;
    const Ref<Pulley> flywheel = flywheel_on(scene, sweep.driver);
    const double of_flywheel = flywheel ? scene[flywheel].bulk.inertia * speed * speed / 2 : 0;
    const std::vector<double> powers = shaft_powers(sweep, driver, mean_power);
    ShaftCycle cycle{sweep.driver, speed, mean_power / speed};
    double surplus = 0;
    for (size_t i = 0; i < powers.size(); ++i) {
        surplus += i > 0 ? (mean_power - (powers[i - 1] + powers[i]) / 2) * sweep.step() : 0;
        cycle.stages.push_back({surplus, sweep.samples[i].energy.kinetic - of_flywheel});
    }
    return cycle;
}

} // namespace

bool ShaftCycle::is_uneven() const {
    return energy_swing() > 1e-12 + 1e-9 * (std::abs(mean_torque) + own_inertia() * speed * speed);
}

double ShaftCycle::own_inertia() const {
    double sum = 0;
    for (const Stage& stage : std::span(stages).subspan(1))
        sum += stage.kinetic;
    return 2 * sum / static_cast<double>(stages.size() - 1) / (speed * speed);
}

double ShaftCycle::energy_swing() const {
    const auto [least, most] = std::ranges::minmax(stages, {}, &Stage::surplus);
    return most.surplus - least.surplus;
}

double ShaftCycle::flywheel_for(double ripple) const {
    double most = -infinity;
    double least = infinity;
    for (const Stage& stage : stages) {
        const double work = stage.surplus + stage.kinetic; // the steady torque also feeds the kinetic energy
        most = std::max(most, work - stage.kinetic * std::pow(1 + ripple / 2, 2));
        least = std::min(least, work - stage.kinetic * std::pow(1 - ripple / 2, 2));
    }
    return std::max(most - least, 0.0) / (ripple * speed * speed);
}

std::optional<ShaftCycle> shaft_cycle(const Scene& scene, const Sweep& sweep, const Progress& progress) {
    const auto drives = [](const Object& object) { return object.is<Driver>() && object.as<Driver>()->enabled; };
    if (!sweep.assembled || std::ranges::count_if(scene.objects(), drives) != 1 || !shaft_of(scene, sweep.driver))
        return std::nullopt;
    if (scene[sweep.driver].profile == Profile::constant)
        return steady_shaft_cycle(scene, sweep);
    const auto running = scene[sweep.driver].profile == Profile::motor ? speed_ripple(scene, sweep) : std::nullopt;
    if (!running)
        return std::nullopt;
    Scene steady = scene;
    steady[sweep.driver] = {.target = scene[sweep.driver].target, .speed = running->mean};
    return steady_shaft_cycle(steady, make_sweep(steady, sweep.duration, progress));
}

std::optional<SpeedRipple> speed_ripple(const Scene& scene, const Sweep& sweep) {
    if (!sweep.driver || !shaft_of(scene, sweep.driver))
        return std::nullopt;
    const size_t driver = scene.index_of(sweep.driver);
    const Reading& last = sweep.samples.back().readings[driver];
    const auto turned_since = [&](const Measurement& then) {
        return std::abs(last.value - then.readings[driver].value);
    };
    if (turned_since(sweep.samples[0]) < (sweep.is_cycle ? 1.99 * pi : 4 * pi))
        return std::nullopt;
    Range speeds{last.rate, last.rate};
    for (const Measurement& sample : sweep.samples)
        if (const double speed = sample.readings[driver].rate; sweep.is_cycle || turned_since(sample) <= 4 * pi)
            speeds = {std::min(speeds.low, speed), std::max(speeds.high, speed)};
    if (speeds.low * speeds.high <= 0)
        return std::nullopt;
    const double mean = (speeds.low + speeds.high) / 2;
    return SpeedRipple{mean, (speeds.high - speeds.low) / std::abs(mean)};
}

JointRef shaft_of(const Scene& scene, Ref<Driver> driver) {
    const Object& part = scene.object(scene[driver].target);
    if (is_linear(scene, scene[driver]) || scene[driver].relative_to)
        return {};
    for (const JointRef joint : joints_of(part))
        if (scene[joint].fixed)
            return joint;
    return {};
}

Ref<Pulley> flywheel_on(const Scene& scene, Ref<Driver> driver) {
    for (const Object& object : scene.objects())
        if (const auto* wheel = object.as<Pulley>();
            wheel != nullptr && wheel->fastened_to.value == scene[driver].target.value &&
            wheel->centre == shaft_of(scene, driver) && wheel->teeth == 0 && wheel->pins.empty() &&
            !wheel->bulk.uniform && !is_worked_on(scene, object.id))
            return object.id;
    return {};
}

double parse_ripple(std::string_view typed) {
    std::optional<double> ripple = plain_quantity(typed, Quantity::plain, {});
    if (!ripple)
        ripple = plain_quantity(typed, Quantity::share, {});
    if (!ripple || !(*ripple >= 1e-6 && *ripple < 1))
        throw Error(tr("The coefficient of fluctuation is a number between 0 and 1, such as 0.05, 1/20 or 5%."));
    return *ripple;
}

} // namespace mw
