// A path's line, what it asks of a machine, and the paths that strokes and traces make.
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include "model/edit/sketching.h"
#include "model/edit/structure.h"
#include "model/edit/waypoints.h"
#include "model/geometry/circles.h"
#include "model/scene/transform.h"
#include "model/sim/cycle.h"
#include "model/synthesis/path_goal.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A hand that draws `curve` from 0 to `until` in as many seconds, trembling by a pixel, which has length 1.
std::vector<StrokePoint> shaky_stroke(const std::function<Vec2(double)>& curve, double until, unsigned seed) {
    Random random(seed);
    std::vector<StrokePoint> stroke;
    for (int i = 0; i <= 200; ++i)
        stroke.push_back({curve(until * i / 200) + random.point(1), 50 + until * i / 200});
    return stroke;
}

/// Once round a square of side 200 as `share` goes to 1.
Vec2 round_a_square(double share) {
    const double side = std::floor(4 * share);
    return rotated({-100 + 200 * (4 * share - side), -100}, side * pi / 2);
}

PenPath unit_square_path() {
    return path_through({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, true, Joining::straight);
}

} // namespace

BOOST_AUTO_TEST_SUITE(paths)

BOOST_AUTO_TEST_CASE(a_smooth_line_passes_its_points_and_follows_a_circle_to_the_fourth_order) {
    for (const int count : {8, 16, 32}) {
        const PenPath path = path_through(circle_points({}, 1, count), true);
        CHECK_NEAR(line_of(path).at(3), path.points[3].position, 1e-15);
        const double bound = 5.0 / 384 * std::pow(2 * pi / count, 4); // Hall and Meyer's, for a cubic spline
        BOOST_TEST(worst_along(path, [](Vec2 point) { return norm(point) - 1; }) < bound);
    }
}

BOOST_AUTO_TEST_CASE(a_line_is_asked_for_at_even_distances_with_its_corners_weights_and_angles) {
    PenPath path = unit_square_path();
    time_evenly(path);
    mark_stretch(path, 3.5, 4.25, 0.01); // across the start
    const Goal goal = goal_of(path);
    BOOST_TEST(std::ranges::count(goal.points, Vec2{1, 1}, &Waypoint::position) == 1);
    for (size_t i = 0; i < goal.points.size(); ++i) {
        const auto [x, y] = goal.points[i].position;
        const double way = y == 0 ? x : x == 1 ? 1 + y : y == 1 ? 3 - x : 4 - y;
        CHECK_NEAR(goal.points[i].angle, way * pi / 2, 1e-9);
        BOOST_TEST(goal.points[i].weight == (way <= 0.25 || way >= 3.5 ? marked_weight : 1));
        CHECK_NEAR(distance({x, y}, goal.points[(i + 1) % goal.points.size()].position), 4.0 / 120, 0.003);
    }
    unmark_stretch(path, 0);
    BOOST_TEST(std::ranges::count(path.points, 1, &Waypoint::weight) == std::ssize(path.points));
    path.closed = false;
    BOOST_TEST((goal_of(path).points.back().position == Vec2{0, 0.5}));
}

BOOST_AUTO_TEST_CASE(a_shaky_circle_becomes_a_smooth_loop_whether_it_stops_short_or_runs_on) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const auto circle = [](double share) { return polar(100, 2 * pi * share); };
        const PenPath path = path_from_stroke(shaky_stroke(circle, seed % 2 == 0 ? 0.98 : 1.15, seed), 1);
        BOOST_TEST((path.closed && corners_in(path).empty() && path.points.size() <= 12));
        BOOST_TEST(worst_along(path, [](Vec2 point) { return norm(point) - 100; }) < 5);
        CHECK_NEAR(length_along(path), 200 * pi, 0.02 * 200 * pi);
        BOOST_TEST(!path_from_stroke(shaky_stroke(circle, 0.85, seed), 1).closed);
    }
}

BOOST_AUTO_TEST_CASE(a_shaky_square_keeps_its_four_corners_wherever_it_starts) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const double start = seed % 2 == 0 ? 0 : 0.1;
        const auto square = [=](double share) { return round_a_square(start + share); };
        const PenPath path = path_from_stroke(shaky_stroke(square, 0.99, seed), 1);
        BOOST_TEST((path.closed && corners_in(path).size() == 4), "seed " << seed);
        for (const Vec2 corner : corners_in(path))
            CHECK_NEAR((Vec2{std::abs(corner.x), std::abs(corner.y)}), (Vec2{100, 100}), 5);
        BOOST_TEST(worst_along(path, [](Vec2 at) { return std::max(std::abs(at.x), std::abs(at.y)) - 100; }) < 4);
    }
}

BOOST_AUTO_TEST_CASE(a_stroke_keeps_its_speed_but_not_the_waits_at_its_ends) {
    std::vector<StrokePoint> stroke{{{}, -5}};
    for (int i = 0; i <= 100; ++i)
        stroke.push_back({{100 * (i / 100.0) + 300 * std::pow(i / 100.0, 2), 0}, i / 100.0});
    stroke.push_back({{400, 0}, 9});
    const Goal goal = goal_of(path_from_stroke(stroke, 1));
    for (const Waypoint& point : goal.points)
        CHECK_NEAR(point.angle / goal.points.back().angle, (std::sqrt(1 + 0.12 * point.position.x) - 1) / 6, 0.02);
    CHECK_CONTAINS(error_of([] { path_from_stroke(std::vector<StrokePoint>{{{0, 0}}, {{3, 0}}}, 1); }), "too small");
}

BOOST_AUTO_TEST_CASE(a_trace_becomes_the_same_curve_with_the_same_timing) {
    const FourBar bar;
    const Scene scene = bar.scene(0.3, 2);
    const PenPath crank = path_from_trace(scene, named(scene, "A"), 1);
    BOOST_TEST((crank.closed && corners_in(crank).empty() && crank.pen == named(scene, "A")));
    BOOST_TEST(worst_along(crank, [](Vec2 point) { return norm(point) - 1; }) < 3e-4);
    const PenPath rocker = path_from_trace(scene, named(scene, "B"), 1);
    BOOST_TEST(corners_in(rocker).size() == 2U);
    for (const Waypoint& point : rocker.points)
        CHECK_NEAR(point.position, bar.rocker_tip(0.3 + point.angle), 1e-6);
    CHECK_CONTAINS(error_of([&] { path_from_trace(scene, named(scene, "O"), 1); }), "O does not move");
}

BOOST_AUTO_TEST_CASE(a_path_outlives_its_machine_and_is_copied_without_it) {
    Scene scene = FourBar().scene(0.3, 2);
    PenPath path = unit_square_path();
    path.pen = named(scene, "B");
    path.machine = {named(scene, "B"), named(scene, "crank")};
    const Ref<PenPath> id = scene.add(path);
    const Scene copy = extract(scene, std::array<Id, 1>{id});
    BOOST_TEST((copy.objects().size() == 1 && copy[id] == unit_square_path()));
    remove_objects(scene, std::array{named(scene, "B")});
    BOOST_TEST((!scene[id].pen && scene[id].machine == std::vector{named(scene, "crank")}));
    scene[id].longest_link = 3;
    transform(scene, {{5, 0}, pi / 2, 2});
    CHECK_NEAR(scene[id].points[2].position, (Vec2{3, 2}), 1e-12);
    BOOST_TEST(scene[id].longest_link == 6);
}

BOOST_AUTO_TEST_CASE(a_path_far_away_does_not_change_how_a_mechanism_is_measured) {
    Scene scene = FourBar().scene(0.3, 2);
    scene.add(path_through({{1e5, 0}, {0, 1e5}, {-1e5, 0}}, true));
    CHECK_NEAR(find_period(scene).value_or(Period()).whole, pi, 1e-6);
}

BOOST_AUTO_TEST_SUITE_END()
