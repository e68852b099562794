// Bones, posing, pictures on bones and the whole-figure motion, with no window.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/edit/bones.h"
#include "model/edit/slices.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

#include <tuple>

using namespace mw;
using namespace mw::test;

namespace {

Scene humanoid() {
    return load_template("humanoid").l2d;
}

void set_motion(Desk& desk, const Motion& motion) {
    desk.editor().edit("Motion", [&](Scene& scene) { scene.settings.motion = motion; });
}

double worst_overbend(const Scene& scene) {
    double worst = 0;
    for (const Object& object : scene.objects())
        if (const auto* bone = object.as<Bone>(); bone != nullptr && bone->hinge.has_limits)
            worst = larger(worst, larger(bend_of(scene, object.id) - bone->hinge.high_limit,
                                         bone->hinge.low_limit - bend_of(scene, object.id)));
    return worst;
}

} // namespace

BOOST_AUTO_TEST_SUITE(figures)

BOOST_AUTO_TEST_CASE(a_picture_follows_nested_rotation_and_scale) {
    Scene scene;
    const auto upper = add_bone(scene, scene.add(Joint{{1, 0}, true}), {3, 0});
    const auto lower = add_bone(scene, scene[upper].b, {4, 0});
    const auto picture =
        scene.add(Picture{.target = Id(lower), .image = patch_image(4, 2, rgb(0)), .offset = {0.5, 0}, .width = 1});
    pose_bone(scene, upper, pi / 2); // the elbow is at (1, 2)
    pose_bone(scene, lower, pi / 2); // the forearm points left, so the picture's top left is at (1, 1.75)
    CHECK_NEAR(corners_of(scene, scene[picture])[0], (Vec2{1, 1.75}), 1e-12);
    scene.settings.motion = {.angle = -pi / 2, .scale = 2, .shift = {10, 20}};
    const Simulation simulation(scene);
    const auto corners = corners_of(simulation.shown(), simulation.shown()[picture]);
    CHECK_NEAR(corners[0], (Vec2{14.5, 20}), 1e-12);
    CHECK_NEAR(corners[2], (Vec2{15.5, 22}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_dragged_hand_takes_its_arm_and_nothing_else) {
    Desk desk(humanoid(), Mode::l2d);
    const Scene start = desk.scene();
    desk.drag(desk.place("LW"), {0.045, 0.06});
    CHECK_NEAR(desk.place("LW"), (Vec2{0.045, 0.06}), 1e-9);
    for (const char* joint : {"Hips", "Neck", "H", "RW", "LA"})
        CHECK_NEAR(desk.place(joint), start.position(named(start, joint)), 0);
    BOOST_TEST(desk.steps() == 1U);
    desk.run(Action::reset_pose);
    CHECK_NEAR(desk.place("LF"), start.position(named(start, "LF")), 1e-12);
}

BOOST_AUTO_TEST_CASE(lengths_limits_and_pins_hold_under_random_drags) {
    Desk desk(humanoid(), Mode::l2d);
    desk.use("pin");
    desk.click(desk.place("LA"));
    desk.use("select");
    const Scene start = desk.scene();
    Random random(5);
    for (int i = 0; i < 150; ++i) {
        const Object& object = desk.scene().objects()[random.below(desk.scene().objects().size())];
        const Vec2 grip = bounds_of(desk.scene(), object).centre();
        if (desk.editor().toolbox.object_at(desk.editor().camera.to_screen(grip)) == named(start, "LA"))
            continue;
        desk.drag(grip, random.point(0.1));
        BOOST_CHECK_LE(worst_overbend(desk.scene()), 1e-9);
        BOOST_CHECK_LE(length_error(start, desk.scene()), 1e-10);
        CHECK_NEAR(desk.place("LA"), start.position(named(start, "LA")), 0);
    }
    BOOST_TEST(desk.steps() > 100U);
}

BOOST_AUTO_TEST_CASE(posing_and_the_motion_sliders_stack_in_any_order) {
    const Motion motion{.angle = 0.7, .scale = 1.5, .shift = {0.02, -0.01}};
    const Frame frame{motion.shift, motion.angle, motion.scale};
    const Vec2 target{0.04, 0.055};
    Desk first(humanoid(), Mode::l2d);
    Desk second(humanoid(), Mode::l2d);
    first.drag(first.place("LW"), target);
    const Scene posed = first.editor().shown();
    set_motion(first, motion);
    set_motion(second, motion);
    second.drag(frame.to_world(second.place("LW")), frame.to_world(target));
    for (Desk* desk : {&first, &second})
        CHECK_NEAR(desk->editor().shown().position(named(posed, "LW")), frame.to_world(target), 1e-9);
    CHECK_NEAR(first.place("LE"), second.place("LE"), 1e-7);
    set_motion(first, {});
    BOOST_TEST((first.editor().shown() == posed));
}

BOOST_AUTO_TEST_CASE(an_hour_of_sway_leaves_no_drift) {
    Scene scene;
    add_bone(scene, scene[add_bone(scene, scene.add(Joint{{0, 0}, true}), {0, 1})].b, {0, 2});
    scene.settings.motion = {.sway_amplitude = 0.3, .sway_frequency = 0.5};
    Simulation simulation(scene);
    CHECK_NEAR(position(state_at(simulation, 3600), "C"), (Vec2{0, 2}), 0);
    CHECK_NEAR(position(state_at(simulation, 3600.5), "C"), polar(2, pi / 2 + 0.3), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_springy_bone_trails_behind_and_comes_to_rest) {
    Scene scene = load_template("chain").l2d;
    Simulation simulation(scene);
    BOOST_CHECK_LE(run(simulation, scene, 0.1), 1e-12);
    BOOST_TEST(angle(simulation, "Bone 2") < angle(simulation, "Bone 1") - 0.05);
    scene.settings.motion.sway_amplitude = 0;
    Simulation calm(scene, simulation, false);
    run(calm, scene, 15);
    CHECK_NEAR(position(calm, "F"), (Vec2{0, 0.16}), 1e-9);
}

BOOST_AUTO_TEST_CASE(reshaping_leaves_pictures_and_mirroring_reflects_them) {
    Desk desk(load_template("blank").l2d, Mode::l2d);
    desk.use("bone");
    for (const Vec2 at : {Vec2{0, 0}, {0.03, 0.02}, {0.06, 0.01}})
        desk.click(at);
    desk.editor().escape();
    Ref<Picture> picture;
    desk.editor().edit("Image", [&](Scene& scene) {
        picture = add_pictures(scene, std::array{with_content("arm", patch_image(8, 2, rgb(0)))},
                               named(scene, "Bone 2"), {}, Mode::l2d)[0];
    });
    const auto corners = corners_of(desk.scene(), desk.scene()[picture]);
    desk.use("reshape");
    desk.drag(desk.place("B"), {0.02, 0.04});
    CHECK_NEAR(desk.place("B"), (Vec2{0.02, 0.04}), 1e-12);
    CHECK_NEAR(corners_of(desk.scene(), desk.scene()[picture])[1], corners[1], 1e-12);
    CHECK_NEAR(bend_of(desk.scene(), named(desk.scene(), "Bone 2")), 0.0, 1e-12);

    desk.select("Bone 1");
    desk.run(Action::mirror_limb);
    BOOST_TEST(desk.count<Joint>() == 5);
    CHECK_NEAR(corners_of(desk.scene(), desk.part<Picture>("arm 2"))[1], (Vec2{-corners[1].x, corners[1].y}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_mirrored_arm_or_leg_goes_to_the_other_shoulder_or_hip) {
    for (const auto& [limb, start, tip] : {std::tuple("upper arm", "RS", "LF"), {"thigh", "RP", "LT"}}) {
        Desk desk(humanoid(), Mode::l2d);
        desk.select(std::string("Left ") + limb);
        desk.run(Action::mirror_limb);
        BOOST_TEST((desk.part<Bone>(std::string("Right ") + limb + " 2").a == named(desk.scene(), start)));
        CHECK_NEAR(desk.place(std::string(tip) + " 2"), (Vec2{-desk.place(tip).x, desk.place(tip).y}), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(slices_go_to_the_bones_they_are_named_after_and_keep_their_places) {
    Scene scene = humanoid();
    // Layers of one drawing at 1 mm a pixel, with the hips at (100, 100), and one slice cropped to its content.
    const std::vector<NamedImage> slices{
        with_content("01_head", patch_image(200, 200, rgb(0xff0000), {{85, 12}, {115, 48}})),
        with_content("BODY", patch_image(200, 200, rgb(0x00ff00), {{80, 48}, {120, 100}})),
        with_content("upperArm_L", patch_image(10, 30, rgb(0x0000ff))),
        with_content("hat", patch_image(200, 200, rgb(0), {{90, 0}, {110, 12}}))};
    const std::vector<Id> added = add_slices(scene, slices);
    const std::array<Id, 4> bones{named(scene, "Head"), named(scene, "Body"), named(scene, "Left upper arm"), {}};
    BOOST_TEST_REQUIRE(added.size() == bones.size());
    for (size_t i = 0; i < added.size(); ++i) {
        const Picture& picture = *scene.get<Picture>(added[i]);
        BOOST_TEST((picture.target == bones[i]));
        CHECK_NEAR(pixel_frame(scene, picture).scale, 0.001, 1e-15);
        CHECK_NEAR(pixel_frame(scene, picture).origin, (i == 2 ? Vec2{0.0245, 0.032} : Vec2{}), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(the_lasso_cuts_a_slice_for_its_bone_and_clicks_pass_through_the_hole) {
    Scene scene = humanoid();
    const auto drawing = scene.add(Picture{.image = patch_image(200, 200, rgb(0x336699)), .width = 0.2}, "drawing");
    Desk desk(scene, Mode::l2d);
    desk.use("lasso");
    desk.press({-0.02, 0.06});
    for (const Vec2 at : {Vec2{0.02, 0.06}, {0.02, 0.09}, {-0.02, 0.09}})
        desk.hover(at);
    desk.release({-0.02, 0.09});
    const Picture slice = desk.part<Picture>("Head slice");
    BOOST_TEST((slice.target == named(scene, "Head")));
    CHECK_NEAR(corners_of(desk.scene(), slice)[0], (Vec2{-0.022, 0.092}), 1e-12);
    type_in(desk, "fills", false);
    desk.editor().edit("Hide", [](Scene& now) { set_property(now, named(now, "Head slice"), "visible", false); });
    BOOST_TEST(!desk.editor().toolbox.object_at(desk.editor().camera.to_screen({0.015, 0.075})));
    BOOST_TEST((desk.editor().toolbox.object_at(desk.editor().camera.to_screen({0.05, 0.075})) == drawing));
}

BOOST_AUTO_TEST_CASE(handles_move_turn_scale_and_flip_a_picture) {
    Scene scene;
    scene.add(Picture{.image = patch_image(100, 50, rgb(0)), .width = 0.1}, "p");
    Desk desk(scene, Mode::l2d);
    desk.click({0, 0});
    desk.drag({0.05, 0.025}, {0.1, 0.05});
    CHECK_NEAR(desk.part<Picture>("p").width, 0.2, 1e-12);
    desk.click({0, -0.061});
    BOOST_TEST(desk.part<Picture>("p").flipped);
    desk.drag({0, 0.061}, {-0.08, 0});
    CHECK_NEAR(desk.part<Picture>("p").angle, pi / 2, 1e-12);
    desk.drag({0, 0}, {0.01, 0.02});
    CHECK_NEAR(desk.part<Picture>("p").offset, (Vec2{0.01, 0.02}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_web_skeleton_opens_as_bones_with_its_sprite_in_place) {
    const std::string file =
        replaced(read_file(data_path("cases/arm-with-image.json")), "\"type\": \"motor\"", "\"type\": \"trace\"");
    const Scene scene = read_project(file, Mode::l2d).project.l2d;
    BOOST_TEST(Rig(scene).bones().size() == 2U);
    const Picture& picture = *scene.get<Picture>(named(scene, "手臂"));
    CHECK_NEAR(frame_of(scene, picture.target).to_local(corners_of(scene, picture)[0]), (Vec2{0, 0.5}), 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
