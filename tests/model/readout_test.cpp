// Grashof classes, strokes, limits and ratios against the textbook's formulas.
#include "tests/support/checks.h"

#include "model/analysis/loops.h"
#include "model/analysis/readouts.h"
#include "model/analysis/strokes.h"
#include "model/core/text.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Opposite the side `c`.
double corner(double a, double b, double c) {
    return std::acos((a * a + b * b - c * c) / (2 * a * b));
}

} // namespace

BOOST_AUTO_TEST_SUITE(readout)

BOOST_AUTO_TEST_CASE(four_bars_fall_into_their_classes) {
    using enum Grashof;
    for (const auto& [shape, kind] : {std::pair(FourBar{4, 1, 3.5, 3}, crank_rocker),
                                      {{1, 3, 3.5, 4}, double_crank},
                                      {{4, 3, 1, 3.5}, double_rocker},
                                      {{4, 1, 4, 1}, change_point},
                                      {{4, 3, 2, 2.5}, triple_rocker}})
        BOOST_TEST((find_loops(shape.scene(1, 1)).at(0).grashof == kind));
}

BOOST_AUTO_TEST_CASE(a_crank_rocker_has_its_transmission_angles_swing_and_time_ratio) {
    const Scene scene = FourBar().scene(0.123, 2);
    CHECK_NEAR(find_loops(scene).at(0).least_transmission, corner(3.5, 3, 3), 1e-12);
    CHECK_NEAR(find_loops(scene).at(0).most_transmission, corner(3.5, 3, 5), 1e-12);
    const Sweep sweep = make_sweep(scene);
    BOOST_TEST((sweep.is_cycle && sweep.samples.size() == 361U));
    CHECK_NEAR(sweep.duration, pi, 1e-12);
    const auto swings = find_swings(scene, sweep);
    BOOST_TEST_REQUIRE(swings.size() == 1U);
    CHECK_NEAR(swings[0].low, pi - corner(4, 3, 4.5), 1e-8);
    CHECK_NEAR(swings[0].high, pi - corner(4, 3, 2.5), 1e-8);
    CHECK_NEAR(swings[0].driver_at_low, corner(4, 4.5, 3), 1e-7);
    const double lead = corner(4, 2.5, 3) - corner(4, 4.5, 3);
    CHECK_NEAR(swings[0].time_ratio.value_or(0), (pi + lead) / (pi - lead), 1e-7);
    BOOST_TEST(readouts(scene, sweep).at(0).lines.at(1)[1] == "54.31° to 100.29°");
}

BOOST_AUTO_TEST_CASE(a_slider_crank_has_its_stroke_also_from_a_dead_centre) {
    for (const double offset : {0.0, 0.6}) {
        const Scene scene = SliderCrank{1, 3, offset}.scene(0, -3);
        const Swing swing = find_swings(scene, make_sweep(scene)).back();
        CHECK_NEAR(swing.high - swing.low, std::sqrt(16 - offset * offset) - std::sqrt(4 - offset * offset), 1e-8);
        const double lead = std::asin(offset / 2) - std::asin(offset / 4);
        CHECK_NEAR(swing.time_ratio.value_or(0), (pi + lead) / (pi - lead), 1e-7);
        CHECK_NEAR(find_loops(scene).at(0).least_transmission, std::acos((1 + offset) / 3), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_crank_that_cannot_turn_fully_has_its_limits) {
    const Scene scene = FourBar{4, 3, 2, 2.5}.scene(0.5, 1);
    const auto limits = driver_limits(scene, make_sweep(scene)).value_or(std::array{0.0, 0.0});
    CHECK_NEAR(limits[0], -corner(4, 3, 4.5), 1e-6);
    CHECK_NEAR(limits[1], corner(4, 3, 4.5), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_planetary_train_has_the_ratios_of_willis) {
    const Scene scene = planetary(3, 2);
    std::map<Id, double> ratios;
    for (const auto& [part, ratio] : find_ratios(scene, make_sweep(scene)))
        ratios[part] = ratio;
    BOOST_TEST(ratios.size() == 4U);
    CHECK_NEAR(ratios[named(scene, "carrier")], 1 + 60.0 / 24, 1e-10);
    CHECK_NEAR(ratios[named(scene, "planet 1")], -2 * 18.0 / 24, 1e-10);
}

BOOST_AUTO_TEST_CASE(a_free_cycle_is_one_period_of_a_spring_of_any_stiffness_or_of_a_pendulum) {
    for (const double stiffness : {1.0, 1e3, 1e5}) {
        Builder make;
        make.add(Spring{make.pivot({}), make.add(Joint{.position = {0.12, 0}, .mass = 0.01}), 0.1, stiffness});
        CHECK_NEAR(make_sweep(make.scene).duration / (2 * pi * std::sqrt(0.01 / stiffness)), 1, 1e-4);
    }
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    make.rod(make.pivot({}), make.add(Joint{{0.1, 0}}), 0.01);
    constexpr double quarter_swing_integral = 1.8540746773; // K(sin 45°)
    CHECK_NEAR(make_sweep(make.scene).duration, 4 * quarter_swing_integral * std::sqrt(2 * 0.1 / 3 / 9.81), 2e-4);
}

BOOST_AUTO_TEST_CASE(a_cycle_waits_for_its_loads_and_strokes_do_not_wait_for_a_cycle) {
    Builder make{FourBar().scene(1, 2)};
    const Ref<Torque> load = make.add(Torque{.target = named(make.scene, "rocker"), .formula = "sin(t)"});
    CHECK_NEAR(make_sweep(make.scene).duration, 2 * pi, 1e-9);
    make.scene[load].formula = "t";
    const Sweep sweep = make_sweep(make.scene);
    BOOST_TEST(!sweep.is_cycle);
    BOOST_TEST(readouts(make.scene, sweep).at(1).lines.at(0)[1] ==
               rounded_text((corner(4, 3, 4.5) - corner(4, 3, 2.5)) / radians(1), 2) + "°");
    make.scene.get<Link>(named(make.scene, "coupler"))->length = 30;
    BOOST_TEST(readouts(make.scene, make_sweep(make.scene)).empty());
}

BOOST_AUTO_TEST_CASE(a_crank_that_only_rocks_has_the_transmission_angles_that_it_reaches) {
    Scene scene = SliderCrank().scene(0, 0);
    *scene.get<Driver>(named(scene, "motor")) = {
        .target = named(scene, "crank"), .profile = Profile::sine, .speed = 0, .amplitude = 0.25 * pi};
    Loop loop = find_loops(scene).at(0);
    narrow_transmission(loop, scene, make_sweep(scene));
    CHECK_NEAR(loop.least_transmission, std::acos(std::sin(0.5) / 3), 1e-6);
    CHECK_NEAR(loop.most_transmission, pi / 2, 1e-6);
}

BOOST_AUTO_TEST_SUITE_END()
