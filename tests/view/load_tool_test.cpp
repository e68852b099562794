// Forces on the canvas and in the inspector, and looking at a pose while a load depends on the time.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "view/draw/load_values.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A link of 100 mm along x, which turns at 1 rad/s.
Scene loaded_arm() {
    Builder make;
    make.drive(make.rod(make.pivot({}), make.add(Joint{.position = {0.1, 0}}, "Tip"), 0.01, "Arm"), 1, "Motor");
    return make.scene;
}

Scene arm_with_growing_load() {
    Scene scene = loaded_arm();
    scene.add(Force{.target = named(scene, "Tip"), .formula_x = "0", .formula_y = "10*t"}, "Push");
    return scene;
}

double arm_torque(Desk& desk) {
    return desk.analysis().measure().readings[desk.scene().index_of(named(desk.scene(), "Motor"))].effort;
}

double clock_of(Desk& desk) {
    return desk.editor().playback.player().time();
}

} // namespace

BOOST_AUTO_TEST_SUITE(load_tools)

BOOST_AUTO_TEST_CASE(a_force_stays_where_it_was_put_and_its_tail_can_be_dragged) {
    Desk desk(loaded_arm());
    desk.use("force");
    desk.drag({0.08, 0.001}, {0.08, -0.03});
    type_in(desk, "magnitude", 10.0);
    CHECK_NEAR(desk.part<Force>("Force 1").point, (Vec2{0.08, 0}), 1e-12);
    CHECK_NEAR(arm_torque(desk), 0.8, 1e-9);

    desk.use("select");
    desk.drag({0.08, 0}, {0.025, 0});
    CHECK_NEAR(arm_torque(desk), 0.25, 1e-9);
    desk.drag({0.025, 0}, {0.051, 0.001});
    BOOST_TEST(desk.part<Force>("Force 1").at_centre);
    CHECK_NEAR(arm_torque(desk), 0.5, 1e-9);

    desk.editor().seek(1);
    CHECK_NEAR(arm_torque(desk), 0.5 * std::cos(1.0), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_force_that_is_made_to_turn_with_its_part_keeps_its_arrow) {
    Desk desk(loaded_arm());
    desk.select("Arm");
    type_in(desk, "position", pi / 3);
    desk.run(Action::apply_force);
    type_in(desk, "magnitude", 10.0);
    type_in(desk, "turns", true);
    CHECK_NEAR(arm_torque(desk), 0.25, 1e-9);
    desk.editor().seek(2);
    CHECK_NEAR(arm_torque(desk), 0.25, 1e-9);
}

BOOST_AUTO_TEST_CASE(an_arrow_suits_the_machine_whatever_the_force_and_fit_leaves_it_out) {
    Desk bare(loaded_arm());
    bare.run(Action::fit);
    for (const double magnitude : {1e-3, 500.0, 3e7}) {
        Scene scene = loaded_arm();
        scene.add(Force{.target = named(scene, "Tip"), .magnitude = magnitude, .direction = 0});
        const double length = ArrowScale(scene).length(magnitude);
        BOOST_TEST((length > 0.015 && length < 0.065));
        Desk desk(scene);
        desk.run(Action::fit);
        BOOST_TEST(desk.editor().camera.pixel == bare.editor().camera.pixel);
    }
}

BOOST_AUTO_TEST_CASE(a_formula_that_names_nothing_or_itself_changes_nothing) {
    Desk desk(arm_with_growing_load());
    const Scene before = desk.scene();
    desk.select("Push");
    CHECK_CONTAINS(error_of([&] { type_in(desk, "formula-x", std::string("2*Ram.x")); }), "“Ram.x” is not known");
    CHECK_CONTAINS(error_of([&] { type_in(desk, "formula-x", std::string("2*Push")); }), "refers to itself");
    BOOST_TEST((desk.editor().scene() == before && desk.steps() == 0U));
    type_in(desk, "formula-x", std::string("if(Tip.vy > 0, 3, 7)"));
    CHECK_NEAR(number_on(desk, "magnitude-now"), 3, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_typed_or_dragged_pose_moves_the_clock_and_not_the_start) {
    Desk desk(arm_with_growing_load());
    const Scene before = desk.scene();
    desk.select("Arm");
    for (const double angle : {pi, 1.0, -1.0}) {
        type_in(desk, "position", angle);
        const double time = angle < 0 ? angle + 2 * pi : angle;
        CHECK_NEAR(clock_of(desk), time, 1e-9);
        CHECK_NEAR(arm_torque(desk), -time * std::cos(time), 1e-8);
    }
    desk.editor().reset();
    desk.drag({0.1, 0}, polar(0.1, 0.8));
    CHECK_NEAR(clock_of(desk), angle_of(desk.editor().shown().position(named(before, "Tip"))), 1e-9);
    CHECK_NEAR(clock_of(desk), 0.8, 1e-3);
    BOOST_TEST((desk.scene() == before && desk.steps() == 0U));
}

BOOST_AUTO_TEST_CASE(a_length_that_is_changed_at_a_later_pose_keeps_the_start_angle) {
    Desk desk(arm_with_growing_load());
    desk.editor().seek(2);
    desk.select("Arm");
    type_in(desk, "length", 0.2);
    CHECK_NEAR(desk.place("Tip"), (Vec2{0.2, 0}), 1e-9);
    CHECK_NEAR(clock_of(desk), 2, 1e-9);
}

BOOST_AUTO_TEST_CASE(the_pose_on_screen_can_be_made_the_start) {
    Desk desk(arm_with_growing_load());
    desk.select("Arm");
    type_in(desk, "position", 1.0);
    command_on(desk, "Start from this pose");
    CHECK_NEAR(desk.place("Tip"), polar(0.1, 1), 1e-9);
    BOOST_TEST((clock_of(desk) == 0 && desk.steps() == 1U));
}

BOOST_AUTO_TEST_SUITE_END()
