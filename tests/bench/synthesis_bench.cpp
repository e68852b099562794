// Runs the search on published problems, coupler curves and plain shapes, and fails if it misses a target.
#include "model/synthesis/search/dice.h"
#include "model/synthesis/synthesis.h"
#include "tests/bench/measure.h"
#include "tests/support/pen_runs.h"

#include <cstdio>
#include <numeric>

namespace {

using namespace mw;

constexpr double most_seconds = 10;
constexpr double millimetre = 1e-3;

struct Outcome {
    Candidate best;
    std::vector<double> misses;
    double seconds = 0;
    double first_seconds = 0;
    double linkages_a_second = 0;
};

Outcome search(const Goal& goal, std::optional<Family> family, double effort = usual_effort) {
    Outcome outcome;
    Findings findings;
    const auto start = std::chrono::steady_clock::now();
    const auto note_first = [&](const Findings& /*so_far*/) {
        if (outcome.first_seconds == 0)
            outcome.first_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    outcome.seconds = bench::seconds_for([&] { findings = synthesize(goal, {family, effort}, {}, note_first); });
    outcome.best = findings.candidates.at(0);
    outcome.linkages_a_second = static_cast<double>(findings.linkages_tried) / outcome.seconds;
    const test::PenRun run(outcome.best.scene, 7200);
    if (goal.timing == Timing::free)
        outcome.misses = run.misses_in_order(goal);
    for (size_t i = 0; goal.timing == Timing::angles && i < goal.points.size(); ++i)
        outcome.misses.push_back(
            distance(goal.points[i].position, run.at((goal.points[i].angle - goal.points[0].angle) / (2 * pi))));
    return outcome;
}

/// In millimetres. With a step, the crank's angle rises by that many degrees from point to point.
Goal problem(const std::vector<Vec2>& points, bool closed, double longest_link, double step = 0) {
    Goal goal{.closed = closed, .timing = step > 0 ? Timing::angles : Timing::free};
    goal.wishes.longest_link = longest_link * millimetre;
    for (const Vec2 point : points)
        goal.points.push_back({point * millimetre, radians(step) * static_cast<double>(goal.points.size())});
    return goal;
}

bool published_problems() {
    struct Problem {
        const char* name;
        Goal goal;
        double target;
    };
    // The points are those of Cabrera, Simon and Prado (2002), Kunjur and Krishnamurty (1997), and Acharyya and
    // Mandal (2009).
    // clang-format off
    const std::vector<Problem> problems{
        {"line, 6 points", problem({{20, 20}, {20, 25}, {20, 30}, {20, 35}, {20, 40}, {20, 45}}, false, 60), 1e-8},
        {"5 timed points", problem({{3, 3}, {2.759, 3.363}, {2.372, 3.663}, {1.89, 3.862}, {1.355, 3.943}}, false, 50, 15),
         1.28e-6},
        {"18 timed points", problem({{0.5, 1.1}, {0.4, 1.1}, {0.3, 1.1}, {0.2, 1}, {0.1, 0.9}, {0.05, 0.75}, {0.02, 0.6},
                                     {0, 0.5}, {0, 0.4}, {0.03, 0.3}, {0.1, 0.25}, {0.15, 0.2}, {0.2, 0.3}, {0.3, 0.4},
                                     {0.4, 0.5}, {0.5, 0.7}, {0.6, 0.9}, {0.6, 1}}, true, 50, 20), 9.115e-3},
        {"ellipse, 10 points", problem({{20, 10}, {17.66, 15.142}, {11.736, 17.878}, {5, 16.928}, {0.60307, 12.736},
                                        {0.60307, 7.2638}, {5, 3.0718}, {11.736, 2.1215}, {17.66, 4.8577}, {20, 10}},
                                       true, 80), 4.02e-4}};
    // clang-format on
    bool met = true;
    std::printf("| problem | target | four-bar | s | any family | s |\n");
    for (const auto& [name, goal, target] : problems) {
        std::printf("| %s | %g |", name, target);
        for (const auto family : {std::optional(Family::four_bar), std::optional<Family>()}) {
            const Outcome outcome = search(goal, family);
            const double score = test::sum_of_squares(outcome.misses) / (millimetre * millimetre);
            std::printf(" %.5g | %.1f |", score, outcome.seconds);
            met = met && score <= target && outcome.seconds < most_seconds;
        }
        std::printf("\n");
    }
    return met;
}

/// Its transmission angle stays over `least`.
test::CouplerCurve random_crank_rocker(Dice& dice, double least) {
    while (true) {
        test::CouplerCurve curve{dice.between(1.2, 6), dice.between(1.2, 6), dice.between(1.2, 6)};
        const auto cosine_at = [&](double diagonal) {
            return (std::pow(curve.coupler, 2) + std::pow(curve.rocker, 2) - diagonal * diagonal) /
                   (2 * curve.coupler * curve.rocker);
        };
        curve.pen = Vec2{dice.between(-1, 2), dice.between(-1.2, 1.2)} * curve.coupler;
        curve.branch = dice.sign();
        curve.place = {{dice.spread(), dice.spread()}, dice.between(-pi, pi), dice.magnitude(0.005, 0.5)};
        if (cosine_at(curve.ground - 1) < std::cos(least) && cosine_at(curve.ground + 1) > -std::cos(least))
            return curve;
    }
}

bool coupler_curves(double least_transmission) {
    Dice dice(7);
    int recovered = 0;
    double slowest = 0;
    for (int i = 0; i < 100; ++i) {
        Goal goal = test::goal_along(40, random_crank_rocker(dice, least_transmission));
        goal.wishes.least_transmission = least_transmission;
        const Outcome outcome = search(goal, Family::four_bar, 1);
        recovered += std::ranges::max(outcome.misses) <= 1e-3 * goal.diagonal() ? 1 : 0;
        slowest = std::max(slowest, outcome.seconds);
    }
    std::printf("Crank-rockers with transmission over %.0f°, at effort 1: %d of 100 recovered, the slowest in %.1f s\n",
                least_transmission / radians(1), recovered, slowest);
    return recovered >= 95 && slowest < most_seconds;
}

/// 100 points at even distances.
Goal outline(const std::function<Vec2(double)>& curve) {
    const Goal dense = test::goal_along(20000, curve);
    std::vector<double> way{0};
    for (size_t i = 0; i < dense.points.size(); ++i)
        way.push_back(way.back() +
                      distance(dense.points[i].position, dense.points[(i + 1) % dense.points.size()].position));
    Goal goal;
    for (int i = 0; i < 100; ++i)
        goal.points.push_back(
            {dense.points[std::ranges::lower_bound(way, way.back() * i / 100) - way.begin()].position * 0.05});
    return goal;
}

bool plain_shapes() {
    using std::cos, std::sin;
    const std::vector<std::pair<const char*, std::function<Vec2(double)>>> shapes{
        {"heart",
         [](double t) {
             return Vec2{16 * std::pow(sin(t), 3), 13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)} / 16;
         }},
        {"figure of eight",
         [](double t) {
             return Vec2{sin(t), sin(t) * cos(t)};
         }},
        {"D",
         [](double t) {
             return Vec2{std::max(sin(t), 0.0), -cos(t)};
         }},
        {"square", [](double t) { return polar(1 / std::max(std::abs(cos(t)), std::abs(sin(t))), t); }},
        {"teardrop", [](double t) {
             return Vec2{cos(t), sin(t) * sin(t / 2)};
         }}};
    bool met = true;
    std::printf("| shape | four-bar, %% | any family, %% | which | first, s | all, s | linkages a second |\n");
    for (const auto& [name, curve] : shapes) {
        const Goal goal = outline(curve);
        const auto percent = [&](const Outcome& outcome) {
            return std::accumulate(outcome.misses.begin(), outcome.misses.end(), 0.0) / goal.diagonal();
        };
        const Outcome four_bar = search(goal, Family::four_bar);
        const Outcome any = search(goal, {});
        std::printf("| %s | %.3f | %.3f | %s | %.2f | %.1f | %.0f; four-bars %.0f |\n", name, percent(four_bar),
                    percent(any), any.best.title.c_str(), any.first_seconds, any.seconds, any.linkages_a_second,
                    four_bar.linkages_a_second);
        met = met && percent(any) <= percent(four_bar) / 2 && any.first_seconds < 1 && any.seconds < most_seconds;
    }
    return met;
}

} // namespace

int main() {
    const std::array met{published_problems(), plain_shapes(), coupler_curves(radians(30)), coupler_curves(radians(1))};
    const bool all_met = std::ranges::count(met, false) == 0;
    std::puts(all_met ? "All targets are met." : "A target is missed.");
    return all_met ? 0 : 1;
}
