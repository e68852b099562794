#include "model/analysis/strokes.h"

#include "model/scene/queries.h"
#include "model/script/runner.h"
#include "model/solver/island.h"

#include <utility>

namespace mw {
namespace {

/// The cubic with these values and slopes at 0 and 1.
double hermite(double from, double from_slope, double to, double to_slope, double s) {
    return from + s * (from_slope + s * (3 * (to - from) - 2 * from_slope - to_slope +
                                         s * (2 * (from - to) + from_slope + to_slope)));
}

/// The angle of each body, and the travel of each part that slides, by its place in the scene.
std::vector<double> positions_in(const Machine& machine) {
    const Pose pose = machine.pose();
    Scene posed = machine.scene();
    adopt(posed, pose);
    std::vector<double> positions(pose.size());
    for (size_t i = 0; i < pose.size(); ++i)
        positions[i] = has_travel(posed.objects()[i]) ? travel_of(posed, posed.objects()[i].id) : pose[i].angle;
    return positions;
}

/// The same at a limit that is `travel` away. The solver stops a hair short of a dead centre, which leaves the parts
/// off by the root of that. But there the driver's position is a parabola in each of theirs, so three poses give its
/// vertex.
std::vector<double> positions_at_limit(Machine machine, Id driver, double travel, double hair) {
    constexpr std::array<double, 3> short_by{9, 4, 1};
    std::array<std::vector<double>, 3> before;
    double done = 0;
    for (size_t k = 0; k < before.size(); ++k) {
        const double next = travel - short_by.at(k) * hair;
        machine.turn_driver(driver, next - std::exchange(done, next));
        before.at(k) = positions_in(machine);
    }
    machine.turn_driver(driver, 2 * hair);
    std::vector<double> positions = positions_in(machine);
    for (size_t i = 0; i < positions.size(); ++i) {
        const double a = before[0][i];
        const double b = before[1][i];
        const double c = before[2][i];
        if (a == b || b == c)
            continue;
        const double outer = (short_by[1] - short_by[0]) / (b - a);
        const double inner = (short_by[2] - short_by[1]) / (c - b);
        const double vertex = (b + c) / 2 - inner * (c - a) / (2 * (inner - outer));
        if (std::abs(vertex - positions[i]) < std::abs(c - b)) // at a stop there is none nearby
            positions[i] = vertex;
    }
    return positions;
}

/// How far the driver can be turned each way, where it meets a limit.
std::vector<double> travels_to_limits(const Machine& at_start, const Sweep& sweep, Ref<Driver> driver) {
    const Scene& scene = at_start.scene();
    const size_t index = scene.index_of(driver);
    const double start = sweep.samples[0].readings[index].value;
    const auto [low, high] = sweep.range_of(index);
    const double reach = std::max(is_linear(scene, scene[driver]) ? extent_of(scene) : 2 * pi,
                                  1.5 * std::max(high - start, start - low));
    std::vector<double> travels;
    for (const double travel : {-reach, reach}) {
        Machine machine = at_start;
        if (const double left = machine.turn_driver(driver, travel); std::abs(left) > 1e-6 * reach)
            travels.push_back(travel - left);
    }
    return travels;
}

/// Whether a driver has come within one sample of a position.
bool comes_to(const Sweep& sweep, size_t driver, double position) {
    double stride = 0;
    for (const Measurement& sample : sweep.samples)
        stride = std::max(stride, std::abs(sample.readings[driver].rate) * sweep.step());
    const auto [low, high] = sweep.range_of(driver);
    return position > low - stride && position < high + stride;
}

/// How often a part has turned back, or that it is at rest in the end, tells that it will get no further.
bool has_shown_its_range(const Sweep& sweep, size_t part) {
    const auto [low, high] = sweep.range_of(part);
    const double slow = 1e-6 * (high - low) / sweep.duration;
    int turns = 0;
    double last = 0;
    for (const Measurement& sample : sweep.samples)
        if (const double rate = sample.readings[part].rate; std::abs(rate) > slow)
            turns += std::exchange(last, rate) * rate < 0 ? 1 : 0;
    return turns >= 2 || std::abs(sweep.samples.back().readings[part].rate) <= slow;
}

class SwingFinder {
public:
    SwingFinder(const Scene& scene, const Sweep& sweep, Id part, Ref<Driver> driver)
        : sweep_(sweep), index_(scene.index_of(part)),
          driver_(driver ? scene.index_of(driver) : index_), swing{.part = part,
                                                                   .low = infinity,
                                                                   .high = -infinity,
                                                                   .driver = driver} {
        for (size_t i = 0; i + 1 < sweep.samples.size(); ++i)
            look_between(i);
        if (!sweep.is_cycle)
            include(sweep.samples.back().readings[index_].value, sweep.samples.back().readings[driver_].value);
        if (sweep.is_cycle && !sweep.met_limit && turns_.size() == 2) {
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
        const double to_rate =
            sweep_.is_cycle && sample + 2 == sweep_.samples.size() ? sweep_.samples[0].readings[index_].rate : to.rate;
        include(from.value, before[driver_].value);
        // A limit, a script or a square profile makes the speed jump, and no cubic fits that.
        const bool jumps =
            std::abs(to_rate - from.rate) > 4 * step * std::max(std::abs(from.second_rate), std::abs(to.second_rate));
        if ((from.rate < 0) == (to_rate < 0) || (sweep_.met_limit && before[driver_].rate * after[driver_].rate <= 0))
            return;
        if (jumps) {
            meet_at_corner(sample, to_rate);
            return;
        }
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

    /// Goes on from both samples as they are moving, to where the two ways meet.
    void meet_at_corner(size_t sample, double to_rate) {
        const double step = sweep_.step();
        const auto& before = sweep_.samples[sample].readings;
        const Reading& to = sweep_.samples[sample + 1].readings[index_];
        const auto ahead = [&](size_t i, double t) {
            return before[i].value + t * (before[i].rate + t * before[i].second_rate / 2);
        };
        double t = step / 2;
        for (int i = 0; i < 4; ++i) {
            const double back = t - step;
            const double apart = to.value + back * (to_rate + back * to.second_rate / 2) - ahead(index_, t);
            t = std::clamp(t + apart / (before[index_].rate - to_rate), 0.0, step);
        }
        include(ahead(index_, t), ahead(driver_, t));
        turns_.push_back(sweep_.time(sample) + t);
    }

    const Sweep& sweep_;
    size_t index_;
    size_t driver_;
    std::vector<double> turns_;

public:
    Swing swing;
};

} // namespace

Extremes::Extremes(const Scene& scene, const Sweep& sweep) : scene_(scene), sweep_(sweep), paths_(scene) {
    if (!sweep.met_limit)
        return;
    const Machine machine(with_script_parts(scene));
    for (const Island& island : machine.islands()) {
        // With any other motion, one driver's limit is no one pose.
        const auto moves = [&](const Drive& drive) {
            const auto [low, high] = sweep.range_of(machine.scene().index_of(drive.id));
            return high > low && (drive.enabled || paths_.to(machine.scene().get<Driver>(drive.id)->target).steps == 0);
        };
        if (island.degrees_of_freedom() != 1 || std::ranges::count_if(island.drives(), moves) != 1)
            continue;
        const Id driver = std::ranges::find_if(island.drives(), moves)->id;
        const size_t index = machine.scene().index_of(driver);
        const auto [low, high] = sweep.range_of(index);
        const double start = sweep.samples[0].readings[index].value;
        for (const double travel : travels_to_limits(machine, sweep, driver)) {
            const double hair = 1e-6 * (start + travel > (low + high) / 2 ? high - low : low - high);
            if (comes_to(sweep, index, start + travel))
                limits_.push_back({driver, start + travel, positions_at_limit(machine, driver, travel, hair)});
        }
    }
}

Swing Extremes::of(Id part) const {
    const Ref<Driver> driver = paths_.to(part).driver;
    SwingFinder finder(scene_, sweep_, part, driver);
    for (const Limit& limit : limits_)
        if (!driver || limit.driver == driver)
            finder.include(limit.positions[scene_.index_of(part)], limit.position);
    return finder.swing;
}

bool is_on_a_pivot(const Scene& scene, const Object& object) {
    return object.has(Trait::body) &&
           std::ranges::count_if(joints_of(object), [&](JointRef joint) { return scene[joint].fixed; }) == 1;
}

std::optional<std::array<double, 2>> driver_limits(const Scene& scene, const Sweep& sweep) {
    if (!sweep.met_limit || !sweep.driver)
        return std::nullopt;
    const std::vector<double> travels = travels_to_limits(Machine(scene), sweep, sweep.driver);
    const double start = sweep.samples[0].readings[scene.index_of(sweep.driver)].value;
    return travels.size() == 2 ? std::optional(std::array{start + travels[0], start + travels[1]}) : std::nullopt;
}

std::vector<Swing> find_swings(const Scene& scene, const Sweep& sweep) {
    std::vector<Swing> swings;
    if (!sweep.is_cycle && !sweep.driver && parts_moved_by(scene.script).empty())
        return swings;
    const Extremes extremes(scene, sweep);
    for (size_t i = 0; i < scene.objects().size(); ++i) {
        const Object& part = scene.objects()[i];
        const bool is_straight = has_travel(part);
        if ((!is_straight && !is_on_a_pivot(scene, part)) || (!sweep.is_cycle && !has_shown_its_range(sweep, i)))
            continue;
        const Swing swing = extremes.of(part.id);
        const double gain = sweep.samples.back().readings[i].value - sweep.samples[0].readings[i].value;
        const bool goes_round =
            !is_straight && (sweep.is_cycle ? std::abs(gain) > 1e-2 : swing.high - swing.low > 2 * pi);
        if (!goes_round && swing.high - swing.low > 1e-7 * (is_straight ? scene.settings.part_size : 1))
            swings.push_back(swing);
    }
    return swings;
}

} // namespace mw
