// Every machine that a search offers is judged here by playing its scene, apart from the search's own closed forms.
#include "model/analysis/loops.h"
#include "model/scene/queries.h"
#include "model/synthesis/shortlist.h"
#include "model/synthesis/synthesis.h"
#include "tests/support/checks.h"
#include "tests/support/pen_runs.h"

#include <set>

using namespace mw;
using namespace mw::test;

namespace {

Findings quick_search(const Goal& goal, std::optional<Family> family, double effort = 0.05) {
    return synthesize(goal, {.family = family, .effort = effort});
}

Goal bean_goal(int count = 12) {
    return goal_along(count, [](double t) {
        return Vec2{0.05 * std::cos(t), 0.02 * std::sin(t) + 0.012 * std::cos(2 * t)};
    });
}

double motor_speed(const Candidate& machine) {
    return machine.scene.find_named("Motor")->as<Driver>()->speed;
}

double longest_span(const Scene& scene) {
    double longest = 0;
    for (const Object& object : scene.objects())
        for (const JointRef a : object.is<Link, Plate>() ? joints_of(object) : std::vector<JointRef>())
            for (const JointRef b : joints_of(object))
                longest = larger(longest, distance(scene.position(a), scene.position(b)));
    return longest;
}

std::string refusal_of(const Goal& goal) {
    return error_of([&] { quick_search(goal, {}); });
}

} // namespace

BOOST_AUTO_TEST_SUITE(synthesis)

BOOST_AUTO_TEST_CASE(a_coupler_curve_gives_its_four_bar_and_the_cognate) {
    const CouplerCurve curve;
    const Goal goal = goal_along(16, curve);
    const Findings findings = quick_search(goal, Family::four_bar, 0.1);
    // By Roberts, the cognate's crank is as long as the pen is far from the rocker's pin, in couplers.
    std::vector<double> cranks;
    for (const Candidate& machine : std::span(findings.candidates).first(2)) {
        cranks.push_back(machine.scene.find_named("Crank")->as<Link>()->length / curve.place.scale);
        const PenRun run(machine.scene, 120);
        for (const double time : {0.1, 0.45, 0.8})
            CHECK_NEAR(run.at(time), curve(2 * pi * time), 1e-7);
    }
    std::ranges::sort(cranks);
    CHECK_NEAR(cranks[0], distance(curve.pen, {curve.coupler, 0}) / curve.coupler, 1e-5);
    CHECK_NEAR(cranks[1], 1, 1e-5);
    CHECK_CONTAINS(findings.candidates[1].title, "cognate");
}

BOOST_AUTO_TEST_CASE(every_family_is_offered_and_does_what_its_card_says) {
    Goal goal = bean_goal();
    goal.wishes = {Box{{-0.1, -0.15}, {0.1, -0.04}}, 0.16, radians(35)};
    std::set<std::string> titles;
    for (const Candidate& machine : quick_search(goal, {}, 0.1).candidates) {
        if (!titles.insert(machine.title).second)
            continue;
        BOOST_TEST_CONTEXT(machine.title) {
            const double reached = sum_of_squares(PenRun(machine.scene, 120).misses_in_order(goal));
            CHECK_NEAR(std::sqrt(reached / 12), machine.misfit.rms, 0.02 * machine.misfit.rms + 1e-6);
            CHECK_NEAR(std::abs(motor_speed(machine)), 2 * pi, 1e-15);
            BOOST_TEST(longest_span(machine.scene) <= 0.16);
            BOOST_TEST(Machine(machine.scene).degrees_of_freedom() == 1);
            for (const Object& object : machine.scene.objects())
                if (const auto* joint = object.as<Joint>(); joint != nullptr && joint->fixed)
                    BOOST_TEST(goal.wishes.pivots_within->contains(joint->position));
            for (const Loop& loop :
                 machine.family <= Family::slider_crank ? find_loops(machine.scene) : std::vector<Loop>())
                CHECK_NEAR(std::min(loop.least_transmission, pi - loop.most_transmission), machine.least_transmission,
                           1e-6);
            BOOST_TEST(machine.least_transmission >= radians(35));
        }
    }
    for (const char* title :
         {"Four-bar", "Slider-crank", "Swinging block", "Geared five-bar", "Stephenson six-bar", "Watt six-bar"})
        BOOST_TEST(titles.contains(title), title);
}

BOOST_AUTO_TEST_CASE(crank_angles_are_kept_whichever_way_they_run_and_wherever_they_wrap) {
    for (const double direction : {1, -1}) {
        const CouplerCurve curve;
        Goal goal = goal_along(9, [&](double turn) { return curve(direction * turn); });
        goal.timing = Timing::angles;
        for (Waypoint& point : goal.points)
            point.angle = std::fmod(direction * point.angle + 10, 2 * pi);
        const Candidate best = quick_search(goal, Family::four_bar).candidates[0];
        CHECK_NEAR(motor_speed(best), direction * 2 * pi, 1e-15);
        const PenRun run(best.scene, 90);
        for (int i = 0; i < 9; ++i)
            CHECK_NEAR(run.at(i / 9.0), goal.points[i].position, 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(an_open_stroke_keeps_its_speeds_in_proportion) {
    // It is drawn in 3 s, and is 0.6 of the curve's turn.
    Goal goal = goal_along(12, [](double turn) { return CouplerCurve()(0.6 * turn); });
    goal.closed = false;
    goal.timing = Timing::stroke;
    for (Waypoint& point : goal.points)
        point.angle *= 3 / (2 * pi);
    const PenRun run(quick_search(goal, Family::four_bar, 0.1).candidates[0].scene, 120);
    for (int i = 0; i < 12; ++i)
        CHECK_NEAR(run.at(0.6 * i / 12), goal.points[i].position, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_stretch_that_matters_more_is_followed_more_closely) {
    Goal goal = bean_goal(16);
    const auto miss_on_stretch = [&] {
        const PenRun run(quick_search(goal, Family::slider_crank).candidates[0].scene, 120);
        return sum_of_squares(std::span<const double>(run.misses_in_order(goal)).subspan(2, 5));
    };
    const double even = miss_on_stretch();
    for (size_t i = 2; i < 7; ++i)
        goal.points[i].weight = 100;
    BOOST_TEST(miss_on_stretch() < even / 10);
}

BOOST_AUTO_TEST_CASE(the_error_counts_every_point_of_a_long_path) {
    // Each is 0.1 mm off a circle, to alternate sides, which no thinning of them would show.
    int side = 1;
    const Goal goal = goal_along(1000, [&](double t) { return polar(0.05 + 1e-4 * (side = -side), t); });
    CHECK_NEAR(quick_search(goal, Family::swinging_block, 0.02).candidates[0].misfit.rms, 1e-4, 5e-6);
}

BOOST_AUTO_TEST_CASE(near_twins_give_way_and_every_kind_keeps_a_card) {
    const auto entry = [](const char* title, double error, double link, bool is_sure = false) {
        const Candidate machine{.title = title, .misfit = {error}, .longest_link = link};
        return RankedCandidate{std::make_shared<Candidate>(machine), error * error, is_sure};
    };
    std::vector ranked{entry("Watt", 1, 5, true), entry("Watt", 1.05, 5.1), entry("Watt", 1.5, 5),
                       entry("Slider", 99, 5, true)};
    for (int i = 0; i < 20; ++i)
        ranked.push_back(entry("Geared", 3 + i, 1 << i));
    std::vector<double> errors;
    for (const Candidate& machine : shortlist(ranked))
        errors.push_back(machine.misfit.rms);
    BOOST_TEST(errors == (std::vector<double>{1, 1.5, 1.05, 3, 4, 5, 6, 7, 8, 9, 10, 99}),
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(goals_that_cannot_be_met_are_refused_with_the_cause) {
    CHECK_CONTAINS(refusal_of({{{{0, 0}}, {{1, 0}}, {{0, 0}}}}), "three distinct points");
    const auto refusal_with = [](const Wishes& wishes) {
        return refusal_of({.points = bean_goal().points, .wishes = wishes});
    };
    CHECK_CONTAINS(refusal_with({.least_transmission = pi / 2}), "under 90°");
    CHECK_CONTAINS(refusal_with({.longest_link = 0.016}), "too short for this path");
    CHECK_CONTAINS(refusal_with({Box{{0, 0}, {1e-3, 1e-3}}}), "too small");
    CHECK_CONTAINS(refusal_with({Box{{1, 0}, {2, 1}}, 0.3}), "cannot reach the path");

    Goal goal = bean_goal();
    goal.timing = Timing::angles;
    std::swap(goal.points[3].angle, goal.points[4].angle);
    CHECK_CONTAINS(refusal_of(goal), "contradict the order");
    for (Waypoint& point : goal.points)
        point.angle = 1;
    CHECK_CONTAINS(refusal_of(goal), "same crank angle");
}

BOOST_AUTO_TEST_CASE(it_shows_machines_early_and_can_be_cancelled) {
    size_t shown = 0;
    const Progress until_shown = [&](double) { return shown == 0; };
    const auto show = [&](const Findings& so_far) { shown = so_far.candidates.size(); };
    BOOST_CHECK_THROW(synthesize(bean_goal(), {Family::slider_crank, greatest_effort}, until_shown, show), Cancelled);
    BOOST_TEST(shown > 0U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_machines_on_any_number_of_threads) {
    const auto best_with = [](uint64_t seed, unsigned threads) {
        std::vector<Scene> scenes;
        for (const Candidate& machine :
             synthesize(bean_goal(6), {Family::swinging_block, 0.01, seed, threads}).candidates)
            scenes.push_back(machine.scene);
        return scenes;
    };
    const std::vector<Scene> alone = best_with(1, 1);
    BOOST_TEST((best_with(1, 8) == alone));
    BOOST_TEST((best_with(2, 8) != alone));
}

BOOST_AUTO_TEST_SUITE_END()
