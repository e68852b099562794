#include "model/edit/sketching.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/geometry/knot_choice.h"
#include "model/sim/cycle.h"

namespace mw {
namespace {

using Trail = std::vector<StrokePoint>;

// In pixels.
constexpr double stroke_step = 2;
constexpr double closing_reach = 24;
// In steps.
constexpr int corner_arm = 7;
constexpr double smoothing_width = 3.5;

/// The distance along it to each point.
std::vector<double> ways_along(std::span<const StrokePoint> trail) {
    std::vector<double> ways{0};
    for (size_t i = 1; i < trail.size(); ++i)
        ways.push_back(ways.back() + distance(trail[i - 1].position, trail[i].position));
    return ways;
}

double diagonal_of(std::span<const StrokePoint> trail) {
    Box box;
    for (const StrokePoint& point : trail)
        box.add(point.position);
    return norm(box.size());
}

/// At even distances of about `step`, from its first point to its last.
Trail evenly_spaced(std::span<const StrokePoint> trail, double step) {
    const std::vector<double> ways = ways_along(trail);
    const int count = static_cast<int>(std::clamp(std::round(ways.back() / step), 1.0, 1e5));
    Trail even{trail.front()};
    size_t next = 1;
    for (int i = 1; i < count; ++i) {
        const double way = ways.back() * i / count;
        while (ways[next] < way)
            ++next;
        const double share = (way - ways[next - 1]) / (ways[next] - ways[next - 1]);
        even.push_back({lerp(trail[next - 1].position, trail[next].position, share),
                        std::lerp(trail[next - 1].time, trail[next].time, share)});
    }
    even.push_back(trail.back());
    return even;
}

/// Without the tremor of a hand at rest, or its waits before setting off and before letting go.
Trail in_motion(std::span<const StrokePoint> stroke, double pixel) {
    Trail trail;
    for (const StrokePoint& point : stroke)
        if (trail.empty() || distance(trail.back().position, point.position) >= 1.5 * stroke_step * pixel)
            trail.push_back({point.position, std::max(point.time, trail.empty() ? point.time : trail.back().time)});
    if (trail.size() > 2) {
        const auto pace = [&](size_t i) {
            return (trail[i + 1].time - trail[i].time) / distance(trail[i].position, trail[i + 1].position);
        };
        trail[0].time = trail[1].time - std::min(pace(0), pace(1)) * distance(trail[0].position, trail[1].position);
    }
    return trail;
}

/// How many of its points make the loop, if it comes back to its start. It may have run on along its beginning.
std::optional<size_t> loop_size(std::span<const StrokePoint> trail, double pixel) {
    const std::vector<double> ways = ways_along(trail);
    const double diagonal = diagonal_of(trail);
    const double reach = std::min(std::max(closing_reach * pixel, 0.1 * diagonal), 0.3 * diagonal);
    const auto from_start = [&](size_t i) { return distance(trail[i].position, trail[0].position); };
    size_t nearest = trail.size() - 1;
    bool ends_on_itself = false;
    for (size_t i = 0; i < trail.size(); ++i) {
        if (ways[i] > 0.75 * ways.back() && from_start(i) < from_start(nearest))
            nearest = i;
        if (ways[i] < 0.25 * ways.back() && distance(trail[i].position, trail.back().position) < reach)
            ends_on_itself = true;
    }
    return ends_on_itself && from_start(nearest) < reach ? std::optional(nearest + 1) : std::nullopt;
}

/// Goes straight on if it has stopped short, and bends its last stretch so that it ends exactly at its start.
void close_up(Trail& trail, double step) {
    const StrokePoint end = trail.back();
    const Vec2 heading =
        unit(end.position - trail[trail.size() - 1 - std::min<size_t>(corner_arm, trail.size() - 1)].position);
    const double step_time = (end.time - trail.front().time) / static_cast<double>(trail.size());
    for (int i = 1; i * step <= dot(trail.front().position - end.position, heading); ++i)
        trail.push_back({end.position + heading * (i * step), end.time + i * step_time});
    const Vec2 gap = trail.front().position - trail.back().position;
    const size_t stretch = std::max<size_t>(trail.size() / 6, 1);
    for (size_t i = 0; i < stretch; ++i) {
        const double share = 1 - static_cast<double>(i) / static_cast<double>(stretch);
        trail[trail.size() - 1 - i].position += gap * (share * share * (3 - 2 * share));
    }
}

/// Points at even distances, which may be asked for beyond their ends.
struct Beads {
    std::vector<Knot> knots;
    bool closed = false;

    int count() const { return static_cast<int>(knots.size()); }
    size_t index(int i) const {
        return static_cast<size_t>(closed ? (i % count() + count()) % count() : std::clamp(i, 0, count() - 1));
    }
    Vec2 at(int i) const { return knots[index(i)].position; }
    bool stops_at(int i) const { return knots[index(i)].corner || (!closed && (i <= 0 || i >= count() - 1)); }
    double turn_at(int i, int arm) const {
        const Vec2 before = at(i) - at(i - arm);
        const Vec2 after = at(i + arm) - at(i);
        return std::abs(std::atan2(cross(before, after), dot(before, after)));
    }
};

/// A Gaussian blur along the line. Beyond a corner or an end it sees the line turned half round that, so these stay
/// where they are and straight sides stay straight.
Beads blurred(const Beads& beads, double width) {
    Beads result = beads;
    const int reach = static_cast<int>(3 * width);
    for (int i = 0; i < beads.count(); ++i) {
        if (beads.stops_at(i))
            continue;
        int low = i;
        int high = i;
        while (low > i - reach && !beads.stops_at(low))
            --low;
        while (high < i + reach && !beads.stops_at(high))
            ++high;
        Vec2 sum;
        double weights = 0;
        for (int j = i - reach; j <= i + reach; ++j) {
            const int edge = std::clamp(j, low, high);
            const double weight = std::exp(-0.5 * (j - i) * (j - i) / (width * width));
            sum += (beads.at(edge) * 2 - beads.at(std::clamp(2 * edge - j, low, high))) * weight;
            weights += weight;
        }
        result.knots[static_cast<size_t>(i)].position = sum / weights;
    }
    return result;
}

/// Where the two sides of a corner meet, which a hand cuts a little short of. A cusp's sides tell nothing.
Vec2 tip_of(const Beads& beads, int corner) {
    constexpr int inner = 2;
    constexpr int outer = inner + corner_arm;
    const Vec2 a = beads.at(corner - inner);
    const Vec2 b = beads.at(corner + inner);
    const Vec2 in = unit(a - beads.at(corner - outer));
    const Vec2 out = unit(beads.at(corner + outer) - b);
    if (std::abs(cross(in, out)) < 0.5)
        return beads.at(corner);
    const Vec2 tip = a + in * (cross(b - a, out) / cross(in, out));
    return distance(tip, beads.at(corner)) < distance(a, b) ? tip : beads.at(corner);
}

/// Seen over arms twice as long, an arc turns twice as far, jitter hardly at all, and a corner as far as before.
void mark_corners(Beads& beads) {
    const Beads calm = blurred(beads, 1);
    const int margin = beads.closed ? 0 : corner_arm;
    std::vector<double> turns;
    turns.reserve(beads.knots.size());
    for (int i = 0; i < beads.count(); ++i)
        turns.push_back(calm.turn_at(i, corner_arm));
    for (int i = margin; i < beads.count() - margin; ++i) {
        const double turn = turns[beads.index(i)];
        const double wide_turn = calm.turn_at(i, 2 * corner_arm);
        bool is_corner = std::min(turn, wide_turn) > radians(40) && wide_turn < 1.4 * turn;
        for (int j = 1; j <= corner_arm; ++j)
            is_corner = is_corner && turns[beads.index(i - j)] < turn && turns[beads.index(i + j)] <= turn;
        if (is_corner)
            beads.knots[beads.index(i)] = {tip_of(calm, i), true};
    }
}

/// A side that strays from the straight line between two corners by only a fiftieth of its length was meant to be it.
void straighten_sides(Beads& beads) {
    for (int from = 0; from < beads.count(); ++from) {
        if (!beads.stops_at(from))
            continue;
        int to = from + 1;
        while (!beads.stops_at(to))
            ++to;
        const Vec2 a = beads.at(from);
        const Vec2 b = beads.at(to);
        double stray = 0;
        for (int i = from + 1; i < to; ++i)
            stray = std::max(stray, distance(beads.at(i), nearest_on_segment(beads.at(i), a, b)));
        for (int i = from + 1; i < to && stray < distance(a, b) / 50; ++i)
            beads.knots[beads.index(i)].position = lerp(a, b, 1.0 * (i - from) / (to - from));
    }
}

/// Adds the samples between `from` and `to` that are needed if the speed is to be even from each to the next.
void split_by_speed(std::span<const StrokePoint> trail, std::span<const double> ways, size_t from, size_t to,
                    double tolerance, std::vector<size_t>& needed) {
    size_t worst = from;
    double largest = tolerance;
    for (size_t i = from + 1; i < to; ++i) {
        const double even =
            std::lerp(trail[from].time, trail[to].time, (ways[i] - ways[from]) / (ways[to] - ways[from]));
        if (std::abs(trail[i].time - even) > largest) {
            largest = std::abs(trail[i].time - even);
            worst = i;
        }
    }
    if (worst == from)
        return;
    needed.push_back(worst);
    split_by_speed(trail, ways, from, worst, tolerance, needed);
    split_by_speed(trail, ways, worst, to, tolerance, needed);
}

struct Fidelity {
    double length;
    /// A share of the whole time.
    double time;
};

/// `trail` has the times of the beads, and for a loop that of the return to the start.
PenPath timed_path(const Beads& beads, const Trail& trail, Fidelity fidelity) {
    const std::vector<double> ways = ways_along(trail);
    const double duration = trail.back().time - trail.front().time;
    std::vector<size_t> chosen = choose_knots(beads.knots, beads.closed, fidelity.length);
    const size_t shaping = chosen.size();
    for (size_t i = 0; i < shaping && duration > 0; ++i)
        split_by_speed(trail, ways, chosen[i], i + 1 < shaping ? chosen[i + 1] : trail.size() - 1,
                       fidelity.time * duration, chosen);
    // An open path leaves time for the way back, so that it can be closed later.
    const double round = duration * (1 + distance(trail.front().position, trail.back().position) / ways.back());
    PenPath path{.closed = beads.closed};
    for (const size_t index : choose_knots(beads.knots, beads.closed, fidelity.length, chosen))
        path.points.push_back({.position = beads.knots[index].position,
                               .angle = duration > 0 ? 2 * pi * (trail[index].time - trail[0].time) / round : 0,
                               .corner = beads.knots[index].corner});
    return path;
}

Beads beads_of(const Trail& trail, bool closed) {
    Beads beads{.closed = closed};
    for (size_t i = 0; i + (closed ? 1 : 0) < trail.size(); ++i)
        beads.knots.push_back({trail[i].position});
    return beads;
}

/// A joint may go round its curve several times before the whole mechanism is back at its start.
size_t steps_in_a_round(const Trail& trail, double tolerance) {
    const size_t steps = trail.size() - 1;
    for (size_t round = steps / 12; round < steps; ++round) {
        const auto repeats = [&](const StrokePoint& a, const StrokePoint& b) {
            return distance(a.position, b.position) < tolerance;
        };
        if (steps % round == 0 &&
            std::equal(trail.begin() + static_cast<std::ptrdiff_t>(round), trail.end(), trail.begin(), repeats))
            return round;
    }
    return steps;
}

} // namespace

bool comes_round(std::span<const StrokePoint> stroke, double pixel) {
    const Trail trail = in_motion(stroke, pixel);
    return trail.size() > 3 && loop_size(evenly_spaced(trail, stroke_step * pixel), pixel);
}

PenPath path_from_stroke(std::span<const StrokePoint> stroke, double pixel) {
    Trail trail = in_motion(stroke, pixel);
    if (diagonal_of(trail) < 4 * stroke_step * pixel)
        throw Error(tr("That is too small for a path. Draw it larger."));
    trail = evenly_spaced(trail, stroke_step * pixel);
    const std::optional<size_t> loop = loop_size(trail, pixel);
    if (loop) {
        trail.resize(*loop);
        close_up(trail, stroke_step * pixel);
        trail = evenly_spaced(trail, stroke_step * pixel);
    }
    Beads beads = beads_of(trail, loop.has_value());
    mark_corners(beads);
    // Blurring shrinks a bend by its width squared over twice the radius, so a small drawing gets less.
    const double size = diagonal_of(trail) / pixel;
    beads = blurred(beads, std::clamp(size / 60, 1.0, smoothing_width));
    straighten_sides(beads);
    return timed_path(beads, trail, {std::clamp(size / 150, 0.5, 3.0) * pixel, 0.015});
}

PenPath path_from_trace(const Scene& scene, JointRef joint, double duration, const Progress& progress) {
    constexpr int steps = 2520; // which every number up to 10 divides
    const std::optional<Cycle> cycle = find_cycle(scene, stretch_of(progress, 0, 0.7));
    const Cycle span = cycle.value_or(Cycle{0, duration});
    Simulation simulation(scene);
    simulation.run_to(span.start, stretch_of(progress, 0.7, 0.7));
    Trail trail;
    for (int i = 0; i <= steps; ++i) {
        reached(progress, 0.7 + 0.3 * i / steps);
        const double time = span.start + span.period * i / steps;
        simulation.sample(time, [&](const Simulation& now) { trail.push_back({now.shown().position(joint), time}); });
    }
    const double diagonal = diagonal_of(trail);
    if (diagonal < 1e-3 * scene.settings.part_size)
        throw Error(tr("{0} does not move, so it has no path. Give the mechanism a driver.", scene.object(joint).name));
    if (cycle)
        trail.resize(steps_in_a_round(trail, 1e-4 * diagonal) + 1);
    trail.erase(std::unique(trail.begin(), trail.end(),
                            [&](const StrokePoint& a, const StrokePoint& b) {
                                return distance(a.position, b.position) < 1e-7 * diagonal;
                            }),
                trail.end());
    Beads beads = beads_of(trail, cycle && trail.size() > 2);
    for (int i = 0; i < beads.count(); ++i) // as where a rocker turns back
        beads.knots[beads.index(i)].corner = !beads.stops_at(i) && beads.turn_at(i, 1) > radians(45);
    PenPath path = timed_path(beads, trail, {1e-4 * diagonal, 0.002});
    path.pen = joint;
    return path;
}

} // namespace mw
