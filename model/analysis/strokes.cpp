#include "model/analysis/strokes.h"

#include "model/machine/machine.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// The cubic with these values and slopes at 0 and 1.
double hermite(double from, double from_slope, double to, double to_slope, double s) {
    return from + s * (from_slope + s * (3 * (to - from) - 2 * from_slope - to_slope +
                                         s * (2 * (from - to) + from_slope + to_slope)));
}

bool is_on_a_pivot(const Scene& scene, const Object& object) {
    return object.has(Trait::body) &&
           std::ranges::count_if(joints_of(object), [&](JointRef joint) { return scene[joint].fixed; }) == 1;
}

struct LimitPose {
    double driver;
    Pose pose;
};

/// The mechanism at each limit that the driver can be turned to.
std::vector<LimitPose> limit_poses(const Scene& scene, const Sweep& sweep) {
    std::vector<LimitPose> poses;
    if (!sweep.met_limit || !sweep.driver)
        return poses;
    const size_t index = scene.index_of(sweep.driver);
    const double start = sweep.samples[0].readings[index].value;
    double reach = rail_of(scene.object(scene[sweep.driver].target)) ? norm(bounds_of(scene).size()) : 2 * pi;
    for (const Measurement& sample : sweep.samples)
        reach = std::max(reach, 1.5 * std::abs(sample.readings[index].value - start));
    for (const double travel : {-reach, reach}) {
        Machine machine(scene);
        if (const double left = machine.turn_driver(sweep.driver, travel); std::abs(left) > 1e-6 * reach)
            poses.push_back({start + travel - left, machine.pose()});
    }
    return poses;
}

class SwingFinder {
public:
    SwingFinder(const Scene& scene, const Sweep& sweep, const Object& part)
        : sweep_(sweep), index_(scene.index_of(part.id)),
          driver_(sweep.driver ? scene.index_of(sweep.driver) : index_), swing{part.id, infinity, -infinity} {
        for (size_t i = 0; i + 1 < sweep.samples.size(); ++i)
            look_between(i);
        if (!sweep.met_limit && turns_.size() == 2) {
            const double one_way = turns_[1] - turns_[0];
            swing.time_ratio =
                std::max(one_way, sweep.duration - one_way) / std::min(one_way, sweep.duration - one_way);
        }
    }

    void include(double value, double driver) {
        if (value < swing.low) {
            swing.low = value;
            swing.driver_at_low = driver;
        }
        if (value > swing.high) {
            swing.high = value;
            swing.driver_at_high = driver;
        }
    }

private:
    /// The exact rates at both ends place a turning point far more closely than the samples are spaced.
    void look_between(size_t sample) {
        const double step = sweep_.step();
        const auto& before = sweep_.samples[sample].readings;
        const auto& after = sweep_.samples[sample + 1].readings;
        const Reading& from = before[index_];
        const Reading& to = after[index_];
        // The cycle closes on its first sample, whose rate may be rounding error of either sign.
        const double to_rate = sample + 2 == sweep_.samples.size() ? sweep_.samples[0].readings[index_].rate : to.rate;
        include(from.value, before[driver_].value);
        if ((from.rate < 0) == (to_rate < 0) || (sweep_.met_limit && before[driver_].rate * after[driver_].rate <= 0))
            return;
        double low = 0;
        double high = 1;
        for (int i = 0; i < 50; ++i) {
            const double middle = (low + high) / 2;
            const double rate = hermite(from.rate, from.second_rate * step, to_rate, to.second_rate * step, middle);
            ((rate < 0) == (from.rate < 0) ? low : high) = middle;
        }
        const auto value = [&](size_t i) {
            return hermite(before[i].value, before[i].rate * step, after[i].value, after[i].rate * step, low);
        };
        include(value(index_), value(driver_));
        turns_.push_back(sweep_.time(sample) + low * step);
    }

    const Sweep& sweep_;
    size_t index_;
    size_t driver_;
    std::vector<double> turns_;

public:
    Swing swing;
};

} // namespace

std::optional<std::array<double, 2>> driver_limits(const Scene& scene, const Sweep& sweep) {
    const std::vector<LimitPose> poses = limit_poses(scene, sweep);
    return poses.size() == 2 ? std::optional(std::array{poses[0].driver, poses[1].driver}) : std::nullopt;
}

std::vector<Swing> find_swings(const Scene& scene, const Sweep& sweep) {
    std::vector<Swing> swings;
    if (!sweep.is_cycle)
        return swings;
    const std::vector<LimitPose> limits = limit_poses(scene, sweep);
    for (size_t i = 0; i < scene.objects().size(); ++i) {
        const Object& part = scene.objects()[i];
        const RailRef rail = rail_of(part);
        const double gain = sweep.samples.back().readings[i].value - sweep.samples[0].readings[i].value;
        if (!rail && (!is_on_a_pivot(scene, part) || std::abs(gain) > 1e-2))
            continue;
        SwingFinder finder(scene, sweep, part);
        for (const LimitPose& limit : limits) {
            Scene posed = scene;
            adopt(posed, limit.pose);
            finder.include(rail ? travel_of(posed, part.id) : limit.pose[i].angle, limit.driver);
        }
        if (finder.swing.high - finder.swing.low > 1e-7 * (rail ? scene.settings.part_size : 1))
            swings.push_back(finder.swing);
    }
    return swings;
}

std::vector<GearRatio> find_ratios(const Scene& scene, const Sweep& sweep) {
    std::vector<GearRatio> ratios;
    if (!sweep.driver || rail_of(scene.object(scene[sweep.driver].target)) ||
        std::ranges::none_of(scene.objects(), &Object::is<GearMesh>))
        return ratios;
    const size_t driver = scene.index_of(sweep.driver);
    const auto speed = [&](const Measurement& sample) { return std::abs(sample.readings[driver].rate); };
    const Measurement& fastest = *std::ranges::max_element(sweep.samples, {}, speed);
    for (size_t i = 0; i < scene.objects().size() && speed(fastest) > 0; ++i) {
        const Object& part = scene.objects()[i];
        const double share = fastest.readings[i].rate / fastest.readings[driver].rate;
        const auto keeps_it = [&](const Measurement& sample) {
            return std::abs(sample.readings[i].rate - share * sample.readings[driver].rate) <
                   1e-7 * std::abs(share) * speed(fastest);
        };
        if ((part.has(Trait::wheel) || is_on_a_pivot(scene, part)) && part.id != scene[sweep.driver].target &&
            std::abs(share) > 1e-12 && std::ranges::all_of(sweep.samples, keeps_it))
            ratios.push_back({part.id, 1 / share});
    }
    return ratios;
}

} // namespace mw
