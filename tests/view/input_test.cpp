// What the canvas and the inspector show of drivers and loads that change as they run.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "view/draw/load_values.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A link of 50 mm on a pivot at the origin.
Scene lever() {
    Builder make;
    make.rod(make.pivot({}), make.joint({0.05, 0}, "tip"), 0.01, "lever");
    return make.scene;
}

/// 1 if the arrow on a circle of this radius about the origin goes counter-clockwise, -1 if not, and 0 with none.
int way_of_arrow(Desk& desk, double radius) {
    for (const Primitive& item : desk.front().draw().items)
        if (const auto* line = std::get_if<Stroke>(&item);
            line != nullptr && line->points.size() > 4 && gap(norm(line->points[0]), radius) < 1e-9)
            return cross(line->points[0], line->points[1]) > 0 ? 1 : -1;
    return 0;
}

constexpr double motor_radius = 1.9 * 0.006;

} // namespace

BOOST_AUTO_TEST_SUITE(inputs)

BOOST_AUTO_TEST_CASE(a_motor_shows_the_speed_that_its_profile_gives) {
    const Id part = named(lever(), "lever");
    const std::pair<Driver, double> at_one_second[] = {
        {{.target = part, .profile = Profile::formula, .formula = "-2*t"}, -2},
        {{.target = part, .profile = Profile::ramp, .speed = 1, .acceleration = -4}, -3},
        {{.target = part, .profile = Profile::sine, .speed = 0, .amplitude = 2, .frequency = 0.75}, -2},
        {{.target = part, .profile = Profile::square, .speed = -1, .amplitude = 3, .frequency = 0.25}, 2}};
    for (const auto& [driver, speed] : at_one_second) {
        Scene scene = lever();
        scene.add(driver);
        Desk desk(scene);
        desk.select("lever");
        desk.editor().seek(1);
        CHECK_NEAR(number_on(desk, "speed-now"), speed, 1e-12);
        BOOST_TEST(way_of_arrow(desk, motor_radius) == (speed > 0 ? 1 : -1));
    }
}

BOOST_AUTO_TEST_CASE(a_motor_that_has_turned_back_at_a_limit_shows_it) {
    Scene scene = FourBar{0.04, 0.03, 0.02, 0.025}.scene(0.5, 1);
    scene.settings.part_size = 0.006;
    Desk desk(scene);
    desk.select("crank");
    BOOST_TEST(way_of_arrow(desk, motor_radius) == 1);
    desk.editor().seek(1.5);
    BOOST_TEST((way_of_arrow(desk, motor_radius) == -1 && number_on(desk, "speed-now") == -1));
}

BOOST_AUTO_TEST_CASE(what_a_script_drives_and_pushes_shows_with_or_without_a_driver) {
    for (const bool has_driver : {false, true}) {
        Scene scene = lever();
        const Id part = named(scene, "lever");
        if (has_driver)
            scene.add(Driver{.target = part});
        scene.script = {{0,
                         0,
                         {{BlockKind::when_run},
                          {.kind = BlockKind::set_speed, .target = part, .first = -3},
                          {.kind = BlockKind::apply_force, .target = named(scene, "tip"), .first = 0.5, .second = 1}}}};
        Desk desk(scene);
        desk.editor().seek(1);
        desk.select("lever");
        BOOST_TEST((way_of_arrow(desk, motor_radius) == -1 && number_on(desk, "speed-now") == -3));
        desk.select("tip");
        CHECK_NEAR(number_on(desk, "magnitude-now"), 0.5, 1e-12);
        CHECK_NEAR(number_on(desk, "direction-now"), 1.0, 1e-12);
        BOOST_TEST(std::ranges::any_of(desk.front().draw().items, [](const Primitive& item) {
            const auto* line = std::get_if<Capsule>(&item);
            return line != nullptr && gap(line->a, polar(0.05, -3)) < 1e-9 &&
                   gap(angle_of(line->b - line->a), 1) < 1e-9;
        }));
    }
}

BOOST_AUTO_TEST_CASE(a_load_shows_what_its_formula_gives_and_is_picked_there) {
    Scene scene = lever();
    scene.add(Driver{.target = named(scene, "lever"), .speed = 0});
    const Id force = scene.add(Force{.target = named(scene, "tip"), .formula_x = "3*t", .formula_y = "4*t"}, "push");
    scene.add(Torque{.target = named(scene, "lever"), .formula = "-t/100"}, "twist");
    Desk desk(scene);
    desk.editor().seek(2);
    desk.click(Vec2{0.05, 0} + Vec2{0.6, 0.8} * (0.9 * ArrowScale(scene).length(10)));
    BOOST_TEST_REQUIRE(desk.editor().selection.contains(force));
    CHECK_NEAR(number_on(desk, "magnitude-now"), 10.0, 1e-12);
    BOOST_TEST(std::ranges::count(keys_on(properties_of(desk)), "magnitude") == 0);
    desk.select("twist");
    CHECK_NEAR(number_on(desk, "torque-now"), -0.02, 1e-15);
    BOOST_TEST(way_of_arrow(desk, 1.7 * motor_radius) == -1);
}

BOOST_AUTO_TEST_SUITE_END()
