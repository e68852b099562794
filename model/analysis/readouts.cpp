#include "model/analysis/readouts.h"

#include "model/analysis/load_readouts.h"
#include "model/analysis/loops.h"
#include "model/analysis/ratios.h"
#include "model/analysis/strokes.h"
#include "model/core/text.h"
#include "model/machine/machine.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

std::string class_name(Grashof kind) {
    switch (kind) {
    case Grashof::crank_rocker:
        return tr("Grashof crank-rocker");
    case Grashof::double_crank:
        return tr("Grashof double crank");
    case Grashof::double_rocker:
        return tr("Grashof double rocker");
    case Grashof::change_point:
        return tr("Change point: it can fold flat");
    case Grashof::triple_rocker:
        break;
    }
    return tr("Not Grashof: no link turns fully");
}

/// Whether a driver that has no cycle would go through all its positions in time, or does not move at all.
bool covers_its_range(const Scene& scene, const Sweep& sweep) {
    const Driver& driver = scene[sweep.driver];
    const auto [low, high] = sweep.range_of(scene.index_of(sweep.driver));
    if (high - low < 1e-9 || (!is_linear(scene, driver) && high - low >= 2 * pi))
        return true;
    return (driver.profile == Profile::constant || driver.profile == Profile::ramp) &&
           parts_moved_by(scene.script).empty() && !(sweep.met_limit && driver.at_limit == AtLimit::stop);
}

/// For such a driver: a sweep at a steady speed, since strokes then depend on the shape alone.
std::optional<Sweep> steady_sweep(const Scene& scene, const Sweep& sweep) {
    if (!sweep.driver || sweep.is_cycle || !covers_its_range(scene, sweep) ||
        std::ranges::count_if(scene.objects(), &Object::is<Driver>) > 1 || Machine(scene).degrees_of_freedom() != 1)
        return std::nullopt;
    Scene steady = scene;
    steady.script.clear();
    steady[sweep.driver] = {scene[sweep.driver].target, scene[sweep.driver].relative_to};
    if (is_linear(scene, scene[sweep.driver]))
        steady[sweep.driver].speed = extent_of(scene) / 4;
    for (Object& object : steady.objects())
        if (bool* enabled = load_switch(object))
            *enabled = false;
    return make_sweep(steady);
}

class Wording {
public:
    Wording(const Scene& scene, const Sweep& sweep) : scene_(scene), sweep_(sweep) {}

    Readout of(const Loop& loop, const Scene& settled) const {
        Readout readout{names_of(scene_, loop.parts)};
        if (loop.grashof)
            readout.lines.push_back({tr("Class"), class_name(*loop.grashof)});
        readout.lines.push_back(
            {tr("Transmission angle"), range(loop.least_transmission, loop.most_transmission, false)});
        readout.lines.push_back({tr("Minimum transmission angle (acute)"), worst_transmission(loop, settled)});
        return readout;
    }

    Readout of(const Swing& swing) const {
        const bool linear = is_linear(swing.part);
        Readout readout{scene_.object(swing.part).name,
                        {{linear ? tr("Stroke") : tr("Swing"), text(swing.high - swing.low, linear)},
                         {tr("Limit positions"), range(swing.low, swing.high, linear)}}};
        if (swing.driver && scene_[swing.driver].target != swing.part)
            readout.lines.push_back(
                {tr("Driver at the limits"), tr("{0} and {1}", driver_text(swing.driver, swing.driver_at_low),
                                                driver_text(swing.driver, swing.driver_at_high))});
        if (const auto lead = angle_between_limits(swing))
            readout.lines.push_back({tr("Angle between the limit positions"), text(*lead, false)});
        if (swing.time_ratio)
            readout.lines.push_back({tr("Time ratio"), rounded_text(*swing.time_ratio, 4)});
        return readout;
    }

    Readout of_driver(const Sweep& as_driven) const {
        Readout readout{scene_.object(sweep_.driver).name};
        if (const auto [low, high] = as_driven.range_of(scene_.index_of(sweep_.driver));
            as_driven.is_locked && high - low < 1e-6)
            return {readout.subject, {{tr("Motion"), tr("None: the mechanism is locked")}}};
        if (as_driven.is_cycle)
            readout.lines.push_back({tr("One cycle"), display_text(as_driven.duration, Quantity::time, {})});
        if (const auto limits = driver_limits(scene_, sweep_))
            readout.lines.push_back(
                {tr("Limit positions"), range((*limits)[0], (*limits)[1], is_linear(scene_[sweep_.driver].target))});
        return readout;
    }

    /// By driver.
    std::map<Id, Readout> of_ratios() const {
        std::map<Id, Readout> trains;
        for (const auto& [part, ratio, driver] : find_ratios(scene_, sweep_)) {
            Readout& readout = trains[driver];
            readout.subject = tr("Gear ratio from {0}", scene_.object(scene_[driver].target).name);
            const std::string size = std::abs(ratio) >= 1 ? rounded_text(std::abs(ratio), 5) + " : 1"
                                                          : "1 : " + rounded_text(1 / std::abs(ratio), 5);
            readout.lines.push_back(
                {scene_.object(part).name, ratio > 0 ? tr("{0}, the same way", size) : tr("{0}, the other way", size)});
        }
        return trains;
    }

private:
    /// With the input's angle there. A centred slider-crank has two such places.
    std::string worst_transmission(const Loop& loop, const Scene& settled) const {
        const auto input_at = [&](double turn) {
            return text(unwrap(frame_of(settled, loop.parts[0]).angle + turn, pi - 1e-6), false);
        };
        const double low = loop.least_transmission;
        const double high = pi - loop.most_transmission;
        const std::string where = std::abs(low - high) < 1e-7
                                      ? tr("{0} and {1}", input_at(loop.turn_at_least), input_at(loop.turn_at_most))
                                      : input_at(low < high ? loop.turn_at_least : loop.turn_at_most);
        return tr("{0}, with {1} at {2}", text(std::min(low, high), false), scene_.object(loop.parts[0]).name, where);
    }

    /// By how much the crank's two positions miss being opposite, where it turns once for each stroke there and back.
    std::optional<double> angle_between_limits(const Swing& swing) const {
        if (!swing.time_ratio || !swing.driver || is_linear(scene_[swing.driver].target))
            return std::nullopt;
        const size_t driver = scene_.index_of(swing.driver);
        const double turned = sweep_.samples.back().readings[driver].value - sweep_.samples[0].readings[driver].value;
        if (std::abs(std::abs(turned) - 2 * pi) > 1e-3)
            return std::nullopt;
        return std::abs(std::abs(swing.driver_at_high - swing.driver_at_low) - pi);
    }

    bool is_linear(Id part) const { return has_travel(scene_.object(part)); }
    std::string text(double value, bool linear) const {
        return linear ? display_text(std::round(value * 1e9) / 1e9, Quantity::length, scene_.settings.length_unit)
                      : rounded_text(value / radians(1), 2) + "°";
    }
    std::string range(double low, double high, bool linear) const {
        return tr("{0} to {1}", text(low, linear), text(high, linear));
    }
    std::string driver_text(Ref<Driver> driver, double position) const {
        const bool linear = is_linear(scene_[driver].target);
        const auto angle = [&](const Measurement& sample) { return sample.readings[scene_.index_of(driver)].value; };
        const bool goes_round = !linear && std::abs(angle(sweep_.samples.back()) - angle(sweep_.samples[0])) > pi;
        return text(goes_round ? unwrap(position, pi - 1e-6) : position, linear);
    }

    const Scene& scene_;
    const Sweep& sweep_;
};

} // namespace

std::vector<Readout> readouts(const Scene& scene, const Sweep& given) {
    if (!given.assembled)
        return {};
    const std::optional<Sweep> steady = steady_sweep(scene, given);
    const Sweep& sweep = steady ? *steady : given;
    const Wording wording(scene, sweep);
    std::vector<Readout> all;
    Scene settled = scene; // a file's joints need not be as far apart as its links are long
    adopt(settled, Machine(scene).pose());
    std::vector<Loop> loops = find_loops(settled);
    narrow_transmission(loops, settled, sweep);
    std::ranges::transform(loops, std::back_inserter(all), [&](const Loop& loop) { return wording.of(loop, settled); });
    for (const auto& [driver, train] : wording.of_ratios())
        all.push_back(train);
    for (const Swing& swing : find_swings(scene, sweep))
        all.push_back(wording.of(swing));
    if (sweep.driver)
        all.push_back(wording.of_driver(given));
    else if (sweep.is_cycle)
        all.push_back(
            {parts_moved_by(scene.script).empty() ? tr("Free motion") : tr("Blocks"),
             {{tr("One cycle"),
               rounded_text(sweep.duration, std::max(3 - static_cast<int>(std::floor(std::log10(sweep.duration))), 0)) +
                   " s"}}});
    all.insert(all.end(), {ripple_readout(scene, given), friction_readout(scene, given)});
    std::erase_if(all, [](const Readout& readout) { return readout.lines.empty(); });
    return all;
}

} // namespace mw
