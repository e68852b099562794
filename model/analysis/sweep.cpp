#include "model/analysis/sweep.h"

#include "model/analysis/analyst.h"
#include "model/analysis/load_cycle.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "model/solver/island.h"

namespace mw {
namespace {

/// In seconds.
constexpr double longest_cycle = 120;

Ref<Driver> first_driver(const Scene& scene) {
    for (const Object& object : scene.objects())
        if (object.is<Driver>() && object.as<Driver>()->enabled)
            return object.id;
    return {};
}

/// The time that a steady driver takes for a turn.
std::optional<double> turn_time(const Scene& scene, Ref<Driver> ref) {
    if (!ref || scene[ref].profile != Profile::constant || scene[ref].speed == 0 || is_linear(scene, scene[ref]))
        return std::nullopt;
    return 2 * pi / std::abs(scene[ref].speed);
}

/// Gears in free motion are known only to look the same, so this many of `period` may be needed for a whole number of
/// turns.
std::optional<double> whole_turns(double period, double turn) {
    for (int periods = 1; periods <= 6; ++periods)
        if (const double turns = periods * period / turn; std::abs(turns - std::round(turns)) < 1e-5 && turns > 0.5)
            return std::round(turns);
    return std::nullopt;
}

bool tell_of_limit(const Notices& notices) {
    return std::ranges::any_of(notices, [](const Notice& notice) {
        return notice.kind == Notice::Kind::reversed || notice.kind == Notice::Kind::stopped;
    });
}

bool meets_limit(const Scene& scene, double seconds, const Progress& progress) {
    Simulation simulation(scene);
    simulation.run_to(seconds, progress);
    simulation.sample(seconds, [](const Simulation&) {});
    return tell_of_limit(simulation.take_notices());
}

/// How fast springs vibrate, or drivers and wheels go, as the first frames show it. In radians a second.
double starting_tempo(Simulation simulation) {
    simulation.run_to(3 / frames_a_second);
    double fastest = 0;
    for (const Island& island : simulation.machine().islands())
        fastest =
            std::max({fastest, island.applied().elements.empty() ? 0 : island.free_tempo(), island.driven_tempo()});
    return fastest;
}

/// How unlike two moments are, in place and in the way that they move. It is a length.
double unlikeness(const Measurement& a, const Measurement& b, double step) {
    double sum = 0;
    for (size_t i = 0; i < std::min({a.readings.size(), b.readings.size(), size_t{64}}); ++i)
        sum += distance(a.readings[i].position, b.readings[i].position) +
               distance(a.readings[i].velocity, b.readings[i].velocity) * step;
    return sum;
}

} // namespace

std::vector<Sweep::Point> Sweep::series(const std::function<double(const Measurement&)>& of) const {
    std::vector<Point> points;
    auto extra = between.begin();
    for (size_t i = 0; i < samples.size(); ++i) {
        for (; extra != between.end() && extra->time < time(i); ++extra)
            points.push_back({extra->time, of(extra->measured)});
        points.push_back({time(i), of(samples[i])});
    }
    return points;
}

Range Sweep::range_of(size_t object) const {
    Range range{infinity, -infinity};
    for (const Measurement& sample : samples)
        range = {std::min(range.low, sample.readings[object].value),
                 std::max(range.high, sample.readings[object].value)};
    return range;
}

std::optional<double> Sweep::locate(const Measurement& now, double clock) const {
    const double due = is_cycle && clock > duration ? std::fmod(clock, duration) : clock;
    const auto away = [&](const Measurement& sample) { return unlikeness(sample, now, step()); };
    if (due <= duration) {
        const size_t before = std::min(static_cast<size_t>(due / step()), samples.size() - 2);
        if (away(samples[before]) <= 2 * unlikeness(samples[before], samples[before + 1], step()) + 1e-9)
            return due;
    }
    if (!is_cycle)
        return std::nullopt;
    return time(static_cast<size_t>(std::ranges::min_element(samples, {}, away) - samples.begin()));
}

Sweep make_sweep(const Scene& scene, double seconds, const Progress& progress) {
    const size_t objects = scene.objects().size();
    const size_t effort = 150'000 + 1000 * objects;
    Sweep sweep{.duration = seconds, .driver = first_driver(scene)};
    const auto turn = turn_time(scene, sweep.driver);
    double steps = 600;
    Simulation simulation(scene);
    sweep.assembled = simulation.machine().assembled();
    // Free motion is integrated, and so comes back less exactly. It often starts from rest, where the moment of its
    // return is hard to tell, so it is timed again from where it is under way.
    auto of_motion =
        find_period(scene, longest_cycle, effort, 0, sweep.driver ? 1e-4 : 1e-3, stretch_of(progress, 0, 0.3));
    if (of_motion && !sweep.driver)
        of_motion = find_period(scene, 1.1 * of_motion->looks, effort, 0.2 * of_motion->looks, 1e-3,
                                stretch_of(progress, 0.3, 0.4))
                        .value_or(*of_motion);
    if (const auto period = of_motion && of_motion->whole <= longest_cycle
                                ? period_with_loads(scene, of_motion->whole, stretch_of(progress, 0.3, 0.3))
                                : std::nullopt) {
        const auto turns = turn && !meets_limit(scene, *period, stretch_of(progress, 0.3, 0.4))
                               ? whole_turns(*period, *turn)
                               : std::nullopt;
        sweep.is_cycle = true;
        sweep.duration = turns ? *turns * *turn : *period;
        steps = std::min(360 * turns.value_or(1), std::max(1440.0, 24 * turns.value_or(1)));
    } else if (turn && *turn < seconds / 10) {
        sweep.duration = 10 * *turn; // any more would be a blur
    }
    if (!sweep.is_cycle) // with fewer than twelve samples to a swing, a vibration would show false beats
        sweep.duration = std::min(sweep.duration, steps * (pi / 6) / std::max(starting_tempo(simulation), 1e-9));
    steps = std::min(steps, std::max(24.0, std::floor(60'000 / static_cast<double>(objects + 1))));

    Analyst analyst;
    size_t aside = 0;
    const double step = sweep.duration / steps;
    for (int i = 0; i <= steps && (i < 2 || simulation.machine().work() + aside < 20 * effort); ++i) {
        const double share = 0.4 + 0.6 * i / steps;
        reached(progress, share);
        simulation.run_to(i * step, stretch_of(progress, share, share));
        simulation.sample(i * step, [&](const Simulation& now) {
            sweep.samples.push_back(analyst.measure(now));
            aside += now.machine().work() - simulation.machine().work();
        });
    }
    if (const auto taken = static_cast<double>(sweep.samples.size() - 1); taken < steps) {
        sweep.duration = taken * step;
        sweep.is_cycle = false;
    }
    const Notices notices = simulation.take_notices();
    sweep.met_limit = tell_of_limit(notices);
    sweep.is_locked = std::ranges::any_of(notices, [](const Notice& notice) {
        return notice.kind == Notice::Kind::locked || notice.kind == Notice::Kind::drivers_fight;
    });
    for (const Notice& notice : notices)
        if (notice.kind == Notice::Kind::self_locking)
            sweep.self_locking = notice.parts;
    return sweep;
}

} // namespace mw
