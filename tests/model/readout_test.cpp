// Grashof classes, strokes, limits and ratios against the textbook's formulas.
#include "tests/support/checks.h"

#include "model/analysis/loops.h"
#include "model/analysis/ratios.h"
#include "model/analysis/readouts.h"
#include "model/analysis/strokes.h"
#include "model/core/text.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Opposite the side `c`.
double corner(double a, double b, double c) {
    return std::acos((a * a + b * b - c * c) / (2 * a * b));
}

std::vector<Loop> loops_of(const Scene& scene) {
    std::vector<Loop> loops = find_loops(scene);
    narrow_transmission(loops, scene, make_sweep(scene));
    return loops;
}

/// The value on one line of the readouts, or "none".
std::string line_of(const Scene& scene, std::string_view subject, std::string_view label) {
    for (const Readout& readout : readouts(scene, make_sweep(scene)))
        for (const auto& line : readout.lines)
            if (readout.subject.starts_with(subject) && line[0] == label)
                return line[1];
    return "none";
}

/// Two arms of length 1 that stand 20° above the guide, with the slider's stops at 12° and 50°, and no driver.
Scene scissor() {
    Scene scene = SliderCrank{1, 1, 0}.scene(radians(20), 0);
    scene.erase_if(&Object::is<Driver>);
    const Id id = named(scene, "slider");
    const double origin = travel_of(scene, id) - 2 * std::cos(radians(20));
    Slider& slider = *scene.get<Slider>(id);
    slider.has_stops = true;
    slider.low_stop = origin + 2 * std::cos(radians(50));
    slider.high_stop = origin + 2 * std::cos(radians(12));
    return scene;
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
    for (const auto& [part, ratio, driver] : find_ratios(scene, make_sweep(scene)))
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
    const Loop loop = loops_of(scene).at(0);
    CHECK_NEAR(loop.least_transmission, std::acos(std::sin(0.5) / 3), 1e-6);
    CHECK_NEAR(loop.most_transmission, pi / 2, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_scissor_lift_has_the_angles_that_it_reaches_however_it_is_driven) {
    const Id slider = named(scissor(), "slider");
    const Id crank = named(scissor(), "crank");
    BOOST_TEST(line_of(scissor(), "crank,", "Transmission angle") == "40° to 78°");
    const double to_30 = 2 * std::cos(radians(30)) - 2 * std::cos(radians(20));
    const std::pair<Driver, std::array<std::string, 2>> cases[] = {
        {{.target = slider, .speed = 0.3}, {"40° to 78°", "38°"}},
        {{.target = slider, .speed = 1e-4}, {"40° to 78°", "38°"}},
        {{.target = slider, .speed = 0}, {"40° to 78°", "38°"}},
        {{.target = crank, .speed = 1}, {"40° to 78°", "38°"}},
        {{.target = slider, .speed = -0.3, .at_limit = AtLimit::stop}, {"40° to 70°", "30°"}},
        {{.target = slider, .profile = Profile::square, .speed = 0, .amplitude = to_30 * 0.74, .frequency = 0.37},
         {"60° to 70°", "10°"}},
        {{.target = crank, .profile = Profile::formula, .formula = "pi/18*3*exp(-3*t)"}, {"60° to 70°", "10°"}}};
    for (const auto& [driver, expected] : cases) {
        Scene scene = scissor();
        scene.add(driver);
        BOOST_TEST_INFO_SCOPE("speed " << driver.speed << ", profile " << static_cast<int>(driver.profile));
        BOOST_TEST(line_of(scene, "crank,", "Transmission angle") == expected[0]);
        BOOST_TEST(line_of(scene, "crank", "Swing") == expected[1]);
    }
    Scene scripted = scissor();
    scripted.script = {{0,
                        0,
                        {{BlockKind::when_run},
                         {.kind = BlockKind::turn_part, .target = crank, .first = radians(15), .seconds = 0.77}}}};
    BOOST_TEST(line_of(scripted, "crank,", "Transmission angle") == "55° to 70°");
    BOOST_TEST(line_of(scripted, "crank", "Swing") == "15°");
}

BOOST_AUTO_TEST_CASE(a_linkage_that_rocks_to_its_dead_centres_has_exact_figures) {
    const Scene scene = FourBar{4, 3, 2, 2.5}.scene(0.5, 1);
    const Loop loop = loops_of(scene).at(0);
    CHECK_NEAR(loop.least_transmission, corner(2, 2.5, 1), 1e-9);
    CHECK_NEAR(loop.most_transmission, pi, 1e-9);
    const Swing rocker = find_swings(scene, make_sweep(scene)).at(1);
    CHECK_NEAR(rocker.low, pi - corner(4, 2.5, 5), 1e-6);
    CHECK_NEAR(rocker.high, pi + corner(4, 4.5, 3), 1e-5);

    Scene engine = SliderCrank{1, 3, 0.5}.scene(1, 0);
    *engine.get<Driver>(named(engine, "motor")) = {.target = named(engine, "slider"), .speed = 1};
    const Swing crank = find_swings(engine, make_sweep(engine)).at(0);
    CHECK_NEAR(crank.low, std::asin(0.5 / 4), 1e-5);
    CHECK_NEAR(crank.high, pi + std::asin(0.5 / 2), 1e-5);
}

BOOST_AUTO_TEST_CASE(a_second_loop_is_measured_from_the_side_that_drives_it) {
    // The rocker, of length 3, drives a shorter one about R through a rod.
    Builder make{FourBar().scene(1, 2)};
    const JointRef b = named(make.scene, "B");
    const Vec2 r{7, 0};
    const JointRef c = make.joint(dyad(make.scene.position(b), 4.6, r, 2.5, 1));
    make.link(b, c);
    const Id output = make.link(make.pivot(r), c);
    const Loop loop = loops_of(make.scene).at(1);
    BOOST_TEST((loop.parts[2] == output));
    const auto at_rocker = [&](double reach) {
        return corner(4.6, 2.5, distance(Vec2{4, 0} + polar(3, pi - corner(4, 3, reach)), r));
    };
    CHECK_NEAR(loop.least_transmission, at_rocker(4.5), 1e-7);
    CHECK_NEAR(loop.most_transmission, at_rocker(2.5), 1e-7);
}

BOOST_AUTO_TEST_CASE(what_is_locked_has_no_ratios_speeds_or_range) {
    Scene train = planetary(3, 2);
    train.get<Gear>(named(train, "planet 1"))->held = true;
    const Sweep sweep = make_sweep(train);
    BOOST_TEST(find_ratios(train, sweep).empty());
    BOOST_TEST(sweep.samples[0].readings[train.index_of(named(train, "carrier"))].rate == 0);
    CHECK_CONTAINS(line_of(train, "motor", "Motion"), "locked");

    Builder braced{FourBar().scene(pi / 2, 2)};
    braced.link(named(braced.scene, "A"), named(braced.scene, "Q"));
    const Loop loop = loops_of(braced.scene).at(0);
    CHECK_NEAR(loop.least_transmission, corner(3.5, 3, std::sqrt(17)), 1e-5);
    CHECK_NEAR(loop.most_transmission, corner(3.5, 3, std::sqrt(17)), 1e-5);
}

BOOST_AUTO_TEST_CASE(a_ratio_is_to_the_own_driver_and_owes_nothing_to_inertia) {
    Builder make{planetary(3, 2)};
    make.scene.get<Gear>(named(make.scene, "ring"))->held = false;
    const auto pinion = make.gear(make.pivot({20, 0}), 10, 0.1, "pinion");
    const auto wheel = make.gear(make.pivot({22, 0}), 30, 0.1);
    make.add(GearMesh{pinion, wheel});
    const auto driver = make.drive(pinion, 5);
    const auto ratios = find_ratios(make.scene, make_sweep(make.scene));
    BOOST_TEST_REQUIRE(ratios.size() == 1U);
    BOOST_TEST((ratios[0].part == wheel && ratios[0].driver == driver));
    CHECK_NEAR(ratios[0].ratio, -3.0, 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
