// Each tool, with no window.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "doc/format/templates.h"
#include "model/edit/gearing.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"
#include "model/scene/tooth_frames.h"

using namespace mw;
using namespace mw::test;

namespace {

Vec2 mm(double x, double y) {
    return {x / 1000, y / 1000};
}

double worst_misfit(const Scene& scene) {
    BOOST_TEST(std::ranges::any_of(scene.objects(), &Object::is<GearMesh>));
    double worst = 0;
    for (const Object& object : scene.objects())
        if (const auto* mesh = object.as<GearMesh>())
            worst = larger(worst, std::abs(ToothFrames(scene).misfit(*mesh)));
    return worst;
}

bool set(Desk& desk, std::string_view name, std::string_view key, const Value& value) {
    return desk.editor().edit("Set", [&](Scene& scene) { set_property(scene, named(scene, name), key, value); });
}

} // namespace

BOOST_AUTO_TEST_SUITE(tools)

BOOST_AUTO_TEST_CASE(joints_and_pivots_snap_to_the_grid_and_become_pins_on_parts) {
    Desk desk(load_template("fourbar").mechanism);
    desk.run(Action::snap);
    desk.use("pivot");
    desk.hover(mm(-51, -38));
    BOOST_TEST(desk.editor().shown().objects().size() == desk.scene().objects().size() + 1);
    desk.click(mm(-51, -38));
    CHECK_NEAR(desk.place("D"), mm(-50, -40), 1e-15);
    BOOST_TEST(desk.part<Joint>("D").fixed);

    desk.use("joint");
    desk.click(lerp(desk.place("Q"), desk.place("B"), 0.5));
    BOOST_TEST(desk.part<Link>("Rocker").pins.size() == 1U);
    desk.editor().seek(1);
    const Simulation& now = desk.editor().playback.player().simulation();
    CHECK_NEAR(position(now, "E"), lerp(position(now, "Q"), position(now, "B"), 0.5), 1e-12);
}

BOOST_AUTO_TEST_CASE(links_chain_by_clicks_and_escape_cancels_then_deselects) {
    Desk desk;
    desk.use("link");
    for (const Vec2 at : {mm(0, 0), mm(30, 40), mm(80, 40)})
        desk.click(at);
    desk.hover(mm(90, 0));
    BOOST_TEST(desk.count<Link>() == 2);
    BOOST_TEST(desk.count<Joint>() == 3);
    CHECK_NEAR(desk.part<Link>("Link 1").length, 0.05, 1e-15);
    desk.editor().escape();
    BOOST_TEST((desk.editor().shown() == desk.scene()));
    BOOST_TEST(desk.editor().selection.ids().size() == 1U);
    desk.editor().escape();
    BOOST_TEST(desk.editor().selection.empty());
}

BOOST_AUTO_TEST_CASE(a_plate_closes_on_a_corner_and_is_rigid) {
    Desk desk;
    desk.use("plate");
    for (const Vec2 at : {mm(0, 0), mm(50, 0), mm(50, 40), mm(0, 40), mm(0, 0)})
        desk.click(at);
    BOOST_TEST(desk.part<Plate>("Plate 1").joints.size() == 4U);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 3);
}

BOOST_AUTO_TEST_CASE(a_planetary_train_takes_five_gestures) {
    Desk desk;
    desk.use("gear");
    desk.drag(mm(0, 0), mm(24.3, 0));
    desk.drag(mm(44, 3), mm(44, 21));
    BOOST_TEST(desk.part<Gear>("Gear 1").teeth == 24);
    CHECK_NEAR(norm(desk.place("B")), 0.042, 1e-15);
    desk.use("ring");
    desk.drag(mm(0, 0), mm(0, 64));
    BOOST_TEST(desk.part<Gear>("Ring gear 1").teeth == 60);
    desk.run(Action::hold);
    desk.use("gear");
    desk.click(mm(-20, 37));
    desk.click(mm(-22, -33));
    BOOST_TEST(desk.count<GearMesh>() == 6);
    BOOST_CHECK_LE(worst_misfit(desk.scene()), 1e-9);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 1);

    desk.select("Gear 1");
    desk.run(Action::spin);
    BOOST_TEST(desk.editor().playback.playing());
    desk.editor().seek(3);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "B"), rotated(desk.place("B"), 2 * pi * 24 / 84),
               1e-10);
    BOOST_CHECK_LE(worst_misfit(desk.editor().shown()), 1e-8);
}

BOOST_AUTO_TEST_CASE(resized_gears_stay_meshed_or_say_why_not) {
    Desk pair(load_template("gear-pair").mechanism);
    BOOST_TEST(set(pair, "Wheel", "teeth", 50));
    CHECK_NEAR(gap(pair.place("O"), pair.place("Q")), 0.07, 1e-12);
    BOOST_TEST(set(pair, "Wheel", "module", 0.001));
    CHECK_NEAR(gap(pair.place("O"), pair.place("Q")), 0.035, 1e-12);

    Desk planetary(load_template("planetary").mechanism);
    BOOST_TEST(set(planetary, "Planet 2", "teeth", 21));
    BOOST_TEST(planetary.part<Gear>("Ring").teeth == 66);
    CHECK_NEAR(norm(planetary.place("A")), 0.045, 1e-12);
    BOOST_CHECK_LE(worst_misfit(planetary.scene()), 1e-8);

    Desk rack(load_template("rack-pinion").mechanism);
    BOOST_TEST(set(rack, "Pinion", "teeth", 30));
    CHECK_NEAR(rack.place("O").y, 0.03, 1e-12);

    Desk internal(load_template("internal-gear").mechanism);
    BOOST_TEST(!set(internal, "Pinion", "teeth", 50));
    CHECK_CONTAINS(internal.last_message, "A ring must have more teeth");
}

BOOST_AUTO_TEST_CASE(planets_go_along_with_their_sun_and_a_locked_part_is_not_deleted) {
    Desk desk(load_template("planetary").mechanism);
    desk.drag(mm(0, 0), mm(30, 5));
    CHECK_NEAR(desk.place("A"), mm(30, 47), 1e-12);
    BOOST_TEST(desk.count<GearMesh>() == 6);
    set(desk, "Sun", "locked", true);
    desk.select("Sun");
    desk.run(Action::remove);
    BOOST_TEST(desk.count<Gear>() == 5);
    CHECK_CONTAINS(desk.last_message, "locked");
}

BOOST_AUTO_TEST_CASE(a_guide_takes_a_slider_and_a_rack_finds_its_gear) {
    Desk desk;
    desk.use("guide");
    desk.drag(mm(-100, 0), mm(100, 1));
    desk.use("slider");
    desk.click(mm(-50, 0));
    desk.click(mm(-70, 30));
    CHECK_NEAR(desk.place("C"), mm(-70, 0), 1e-12);
    desk.use("rack");
    desk.click(mm(20, 0));
    desk.click(mm(30, 0));
    CHECK_CONTAINS(desk.last_message, "needs a gear");
    desk.use("gear");
    desk.click(mm(40, 28));
    desk.use("rack");
    desk.click(mm(80, 0));
    desk.click(mm(30, 0));
    CHECK_NEAR(desk.place("D"), mm(40, 20), 1e-12);

    desk.use("driver");
    desk.click(mm(50, 25));
    desk.editor().seek(0.3);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "E").x, 0.03 + 0.02 * 0.3 * 2 * pi / 3, 1e-10);
}

BOOST_AUTO_TEST_CASE(a_force_is_drawn_out_of_a_joint_and_pushes_it) {
    Desk desk;
    desk.use("joint");
    desk.click(mm(0, 0));
    desk.use("force");
    desk.drag(mm(0, 0), mm(0, 30));
    desk.editor().seek(1);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "A"),
               (Vec2{0, desk.part<Force>("Force 1").magnitude / 0.01 / 2}), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_paused_drag_adopts_the_pose_on_screen_and_one_in_play_is_no_edit) {
    Desk desk(load_template("fourbar").mechanism);
    const Scene start = desk.scene();
    desk.editor().seek(1);
    desk.drag(position(desk.editor().playback.player().simulation(), "A"), mm(0, -60));
    CHECK_NEAR(desk.place("A"), mm(0, -30), 1e-8);
    BOOST_TEST(desk.steps() == 1U);
    BOOST_TEST(desk.editor().playback.player().time() == 0);

    desk.run(Action::play);
    desk.press(desk.place("A"));
    desk.hover(mm(60, 0));
    desk.editor().playback.elapse(0.1);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "A"), mm(30, 0), 1e-8);
    desk.release(mm(60, 0));
    BOOST_TEST(desk.steps() == 1U);
    desk.undo();
    BOOST_TEST((desk.scene() == start));
}

BOOST_AUTO_TEST_CASE(reshaping_changes_lengths_and_shows_the_whole_curve) {
    Desk desk(load_template("fourbar").mechanism);
    desk.use("reshape");
    desk.drag(desk.place("A"), mm(0, 20));
    CHECK_NEAR(desk.part<Link>("Crank").length, 0.02, 1e-12);
    size_t longest = 0;
    for (const Primitive& item : desk.front().draw().items)
        if (const auto* stroke = std::get_if<Stroke>(&item); stroke != nullptr &&
                                                             gap(stroke->points.front(), desk.place("C")) < 1e-9 &&
                                                             gap(stroke->points.back(), desk.place("C")) < 2e-3)
            longest = stroke->points.size();
    BOOST_TEST(longest > 150U);
}

BOOST_AUTO_TEST_CASE(a_joint_splits_and_merges_again_when_dropped_on_its_twin) {
    Desk desk(load_template("fourbar").mechanism);
    const Vec2 knee = desk.place("B");
    desk.select("B");
    desk.run(Action::split);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 3);
    desk.drag(knee, knee + mm(40, 0));
    BOOST_TEST(gap(desk.place("D"), knee) > 0.02);
    desk.drag(desk.place("D"), knee);
    BOOST_TEST(desk.last_step() == "Merge Joints");
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 1);
    CHECK_NEAR(desk.part<Link>("Rocker").length, 0.07, 1e-9);
}

BOOST_AUTO_TEST_CASE(box_and_shift_select_and_delete_takes_dependants) {
    Desk desk(load_template("slider-crank").mechanism);
    const Scene start = desk.scene();
    desk.drag(mm(-20, 45), mm(30, -20));
    BOOST_TEST(desk.editor().selection.ids().size() == 3U); // O, A and the crank
    desk.click(desk.place("O"), true);
    BOOST_TEST(desk.editor().selection.ids().size() == 2U);
    desk.run(Action::remove);
    BOOST_TEST(desk.count<Link>() + desk.count<Driver>() == 0);
    desk.undo();
    BOOST_TEST((desk.scene() == start));

    desk.run(Action::select_all);
    desk.run(Action::duplicate);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 2);
    BOOST_TEST(desk.count<Driver>() == 2);
}

BOOST_AUTO_TEST_CASE(a_typed_angle_turns_the_driver_and_time_steps_both_ways) {
    Desk desk(load_template("fourbar").mechanism);
    desk.editor().edit("Turn", [](Scene& scene) { set_driver_position(scene, named(scene, "Motor"), radians(200)); });
    CHECK_NEAR(desk.place("A"), polar(0.03, radians(200)), 1e-11);
    desk.editor().seek(40);
    const Scene then = desk.editor().shown();
    desk.run(Action::step_forward);
    desk.run(Action::step_back);
    BOOST_TEST((desk.editor().shown() == then));
}

BOOST_AUTO_TEST_CASE(a_length_changed_during_play_takes_effect_with_no_jump) {
    Desk desk(load_template("fourbar").mechanism);
    desk.editor().seek(1);
    desk.run(Action::play);
    const double before = angle(desk.editor().playback.player().simulation(), "Crank");
    BOOST_TEST(set(desk, "Crank", "length", 0.025));
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "A"), polar(0.025, before), 1e-10);
    CHECK_NEAR(desk.place("A"), polar(0.025, radians(60)), 1e-10);
    BOOST_TEST(desk.editor().playback.player().time() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
