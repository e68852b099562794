#include "model/sim/cycle.h"

#include "model/scene/layers.h"
#include "model/scene/queries.h"
#include "model/solver/island.h"

#include <numeric>

namespace mw {
namespace {

/// In seconds. An animation that would be longer ends once the wheels look the same, which leaves no seam either.
constexpr double longest_whole_loop = 30;

/// All that can be seen of a pose, as points.
using Marks = std::vector<Vec2>;

Marks marks_of(const Scene& scene) {
    Marks marks;
    for (const Object& object : scene.objects()) {
        if (const auto* joint = object.as<Joint>())
            marks.push_back(joint->position);
        if (const auto wheel = wheel_of(object))
            marks.push_back(polar(wheel->radius / wheel->symmetry, wheel->angle * wheel->symmetry));
        if (const auto* picture = object.as<Picture>())
            marks.push_back(is_visible(scene, object)
                                ? lerp({}, corners_of(scene, *picture)[0], colouring_of(scene, *picture).opacity)
                                : Vec2{});
    }
    return marks;
}

double difference(const Marks& a, const Marks& b) {
    double sum = 0;
    for (size_t i = 0; i < a.size(); ++i)
        sum += dot(a[i] - b[i], a[i] - b[i]);
    return std::sqrt(sum);
}

/// Adds the work of a partial step, which the simulation itself does not count, to `aside`.
Marks marks_at(Simulation& simulation, double t, size_t* aside = nullptr) {
    Marks marks;
    simulation.sample(t, [&](const Simulation& now) {
        if (aside != nullptr)
            *aside += now.machine().work() - simulation.machine().work();
        marks = marks_of(now.shown());
        if (now.leader() != nullptr)
            std::ranges::copy(marks_of(*now.leader()), std::back_inserter(marks));
    });
    return marks;
}

bool can_go_on(const Simulation& simulation, size_t effort) {
    return !simulation.machine().has_fault() && simulation.machine().work() < effort;
}

/// A frame, or the share of one in which the fastest driver or wheel turns a tenth of a radian; with none, the springs.
double sampling_step(const Setup& setup, bool with_springs) {
    const Scene& scene = setup.mechanism ? *setup.mechanism : setup.scene;
    Machine machine(scene);
    machine.advance(0, 1 / frames_a_second);
    double driven = 0;
    double free = 0;
    for (const Island& island : machine.islands()) {
        driven = std::max(driven, island.driven_tempo());
        free = std::max(free, island.free_tempo());
    }
    const double fastest = driven == 0 && with_springs && any_has(scene, Trait::elastic) ? free : driven;
    return 1 / (frames_a_second * std::max(1.0, std::ceil(fastest / frames_a_second / 0.1)));
}

/// How far a wheel has turned, in the turns after each of which it looks the same.
struct WheelTravel {
    double looks = 0;
    int symmetry = 1;
};

/// From `start` to `end`, for the wheels that drivers alone turn. Free motion does not come back exactly enough to
/// tell.
std::vector<WheelTravel> driven_wheel_travels(const Simulation& start, const Simulation& end) {
    std::vector<WheelTravel> travels;
    const Scene& scene = start.machine().scene();
    for (const Island& island : start.machine().islands()) {
        for (const auto& [id, rotor] : island.layout().rotors) {
            const auto wheel = wheel_of(scene.object(id));
            if (!wheel || island.is_free())
                continue;
            const double turn = end.pose()[scene.index_of(id)].angle - start.pose()[scene.index_of(id)].angle;
            travels.push_back({turn * wheel->symmetry / (2 * pi), wheel->symmetry});
        }
    }
    return travels;
}

/// How many such periods bring every wheel back to its very angle. Nothing if one is not even back to its look: the
/// last wheel of a clock moves too little to be seen, but it does move.
std::optional<int> periods_for_wheels(Simulation start, Simulation before, double from, double period) {
    std::vector<WheelTravel> travels;
    start.sample(from, [&](const Simulation& first) {
        before.sample(from + period, [&](const Simulation& second) { travels = driven_wheel_travels(first, second); });
    });
    int count = 1;
    for (const auto& [looks, symmetry] : travels) {
        if (std::abs(looks - std::round(looks)) > 1e-6)
            return std::nullopt;
        count =
            std::lcm(count, symmetry / std::gcd(symmetry, static_cast<int>(std::fmod(std::round(looks), symmetry))));
    }
    return count;
}

/// The time between `low` and `high` at which the marks are nearest to `start`, by golden section.
double nearest_time(const Simulation& before, const Marks& start, double low, double high) {
    const auto away = [&](double t) {
        Simulation copy = before;
        return difference(marks_at(copy, t), start);
    };
    const double ratio = (std::sqrt(5.0) - 1) / 2;
    double inner = low + ratio * (high - low);
    double inner_away = away(inner);
    for (int i = 0; i < 36; ++i) {
        const double other = low + high - inner;
        const double other_away = away(other);
        if (other_away < inner_away) {
            (other < inner ? high : low) = inner;
            inner = other;
            inner_away = other_away;
        } else {
            (other < inner ? low : high) = other;
        }
    }
    return inner;
}

} // namespace

std::optional<Period> find_period(const Setup& setup, double longest, size_t effort, double from, double slack,
                                  const Progress& progress) {
    const double step = sampling_step(setup, true);
    const double tolerance = slack * extent_of(setup.scene);
    Simulation simulation(setup);
    simulation.run_to(from, stretch_of(progress, 0, 0));
    const Marks start = marks_at(simulation, from);
    // Follows two steps behind, so that a minimum can be searched from before it.
    Simulation behind = simulation;
    const Simulation at_start = simulation;

    const Progress goes_on = stretch_of(progress, 1, 1);
    const auto looks_repeat_after = [&](double period) {
        Simulation first = at_start;
        Simulation second = behind;
        return std::ranges::all_of(std::array{0.0, 0.137, 0.41, 0.83, 1.29, 2.7}, [&](double share) {
            first.run_to(from + share * period, goes_on);
            second.run_to(from + (1 + share) * period, goes_on);
            return difference(marks_at(first, from + share * period), marks_at(second, from + (1 + share) * period)) <
                   tolerance;
        });
    };

    const auto repeats_after = [&](double period) -> std::optional<Period> {
        const auto count = periods_for_wheels(at_start, behind, from, period);
        return count && looks_repeat_after(period) ? std::optional(Period{period, *count * period}) : std::nullopt;
    };

    Marks last = start;
    std::array<double, 2> earlier{0, 0};
    double last_stride = 0;
    bool has_left = false;
    size_t aside = 0;
    for (int i = 1; i * step <= longest + 2 * step && i < 20'000 && can_go_on(simulation, effort) && aside / 8 < effort;
         ++i) {
        reached(progress, std::min(1.0, std::max(i * step / longest, static_cast<double>(simulation.machine().work()) /
                                                                         static_cast<double>(effort))));
        size_t partial = 0;
        const Marks marks = marks_at(simulation, from + i * step, &partial);
        aside += partial;
        const double away = difference(marks, start);
        const double stride = difference(marks, last);
        if (has_left && earlier[1] <= earlier[0] && earlier[1] <= away &&
            earlier[1] <= std::max({stride, last_stride, tolerance})) {
            behind.run_to(from + (i - 2) * step, goes_on);
            aside += 50 * partial; // about what a search and its check take
            // A period of whole frames is found exactly, also where the motion comes to rest at the seam.
            if (const auto period = earlier[1] < 1e-5 * tolerance ? repeats_after((i - 1) * step) : std::nullopt)
                return period;
            if (const auto period =
                    repeats_after(nearest_time(behind, start, from + (i - 2) * step, from + i * step) - from))
                return period;
        }
        has_left = has_left || away > 10 * tolerance;
        earlier = {earlier[1], away};
        last = marks;
        last_stride = stride;
    }
    return std::nullopt;
}

std::optional<Cycle> find_cycle(const Setup& setup, const Progress& progress) {
    for (const double start : {0.0, 20.0})
        if (const auto period =
                find_period(setup, 120, 50'000'000, start, 1e-4, stretch_of(progress, start / 40, start / 40 + 0.5)))
            return Cycle{start, period->whole <= longest_whole_loop ? period->whole : period->looks};
    return std::nullopt;
}

void visit_cycle(const Setup& setup, const std::function<void(const Scene&)>& visit, const Progress& progress) {
    const Scene& scene = setup.scene;
    const double step = sampling_step(setup, false); // a stiff spring's shiver is too small to be seen
    const double affordable = step * std::clamp(2e5 / static_cast<double>(scene.objects().size()), 200.0, 1700.0);
    const size_t effort = 40'000 + 400 * scene.objects().size();
    const double duration = find_period(setup, affordable, effort, 0, 1e-4, stretch_of(progress, 0, 0.7))
                                .value_or(Period{affordable})
                                .looks;
    Simulation simulation(setup);
    for (int i = 1; (i - 1) * step < duration && can_go_on(simulation, effort); ++i) {
        reached(progress, 0.7 + 0.3 * (i - 1) * step / duration);
        simulation.sample(i * step, [&](const Simulation& now) { visit(now.shown()); });
    }
}

Traces cycle_traces(const Setup& setup, const Progress& progress) {
    Traces traces;
    traces.record(setup.scene);
    if (!traces.paths().empty())
        visit_cycle(
            setup, [&](const Scene& posed) { traces.record(posed); }, progress);
    return traces;
}

} // namespace mw
