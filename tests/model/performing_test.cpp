// Targets, strains, curves and the blocks that mix clips, against closed forms.
#include "tests/support/checks.h"

#include "model/edit/body_names.h"
#include "model/edit/bones.h"
#include "model/edit/key_copies.h"
#include "model/edit/limb_targets.h"
#include "model/edit/parameter_edits.h"
#include "model/edit/rerigging.h"
#include "model/edit/validate.h"
#include "model/scene/layers.h"
#include "model/scene/queries.h"
#include "model/sim/run_state.h"
#include "model/sim/simulation.h"

#include <random>

using namespace mw;
using namespace mw::test;

namespace {

/// Two bones of 50 mm straight down from the origin, and a foot of 20 to the right.
struct HangingLeg {
    Scene scene;
    JointRef hip = scene.add(Joint{{}, true});
    Ref<Bone> thigh = add_bone(scene, hip, {0, -0.05});
    JointRef knee = scene[thigh].b;
    Ref<Bone> shin = add_bone(scene, knee, {0, -0.1});
    JointRef ankle = scene[shin].b;
    Ref<Bone> foot = add_bone(scene, ankle, {0.02, -0.1});
    JointRef toes = scene[foot].b;

    /// A loop of one second.
    Ref<Clip> clip_of(const ChannelValues& values) {
        Clip clip{1};
        set_keys(clip, 0, values, {});
        return scene.add(clip);
    }

    void run(std::vector<Block> blocks) {
        blocks.insert(blocks.begin(), {BlockKind::when_run});
        scene.script = {{0, 0, std::move(blocks)}};
    }

    Scene shown_at(Ref<Clip> clip, double time) const {
        validate(scene);
        Scene shown;
        Simulation({scene, nullptr, clip}).sample(time, [&](const Simulation& then) { shown = then.shown(); });
        return shown;
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(performing)

BOOST_FIXTURE_TEST_CASE(a_knee_is_where_two_circles_cross_on_the_side_that_is_asked_for, HangingLeg) {
    const Id target = add_limb_target(scene, ankle);
    for (const double side : {0.0, 1.0}) {
        const Ref<Clip> clip =
            clip_of({{{{}, Attribute::y}, -0.02}, {{target, Attribute::blend}, 1}, {{target, Attribute::side}, side}});
        const Scene shown = shown_at(clip, 0.5); // two sides of 50 over a base of 80 make a height of 30
        CHECK_NEAR(shown.position(knee), (Vec2{side == 0 ? 0.03 : -0.03, -0.06}), 1e-12);
        CHECK_NEAR(shown.position(ankle), (Vec2{0, -0.1}), 1e-12);
        CHECK_NEAR(shown.position(toes), (Vec2{0.02, -0.1}), 1e-12);
    }
}

BOOST_FIXTURE_TEST_CASE(a_target_blends_in_and_stretches_its_limb_by_a_tenth_at_most, HangingLeg) {
    const Id target = add_limb_target(scene, ankle);
    const Scene half = shown_at(clip_of({{{{}, Attribute::y}, -0.02}, {{target, Attribute::blend}, 0.5}}), 0);
    CHECK_NEAR(frame_of(half, thigh).angle, -pi / 2 + std::asin(0.6) / 2, 1e-12);
    for (const auto& [rise, ankle_y] : {std::pair(0.008, -0.1), {0.03, -0.08}})
        CHECK_NEAR(shown_at(clip_of({{{{}, Attribute::y}, rise}, {{target, Attribute::blend}, 1}}), 0).position(ankle),
                   (Vec2{0, ankle_y}), 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_planted_foot_stays_however_the_body_is_keyed, HangingLeg) {
    const Id target = add_limb_target(scene, ankle);
    std::mt19937 dice(19);
    const auto roll = [&](double most) { return std::uniform_real_distribution(-most, most)(dice); };
    for (int round = 0; round < 10; ++round) {

        const Ref<Clip> clip = clip_of({{{target, Attribute::blend}, 1}});
        for (const double time : {0.0, 0.3, 0.7})
            set_keys(scene[clip], time,
                     {{{{}, Attribute::x}, roll(0.03)},
                      {{{}, Attribute::y}, roll(0.01) - 0.025},
                      {{{}, Attribute::angle}, roll(1)},
                      {{thigh, Attribute::bend}, roll(2)},
                      {{thigh, Attribute::scale_x}, 1.1 + roll(0.1)},
                      {{shin, Attribute::x}, roll(0.003)}},
                     {});
        for (int i = 0; i < 20; ++i)
            CHECK_NEAR(shown_at(clip, i * 0.0513).position(toes), (Vec2{0.02, -0.1}), 1e-9);
    }
}

BOOST_FIXTURE_TEST_CASE(a_strained_bone_takes_its_picture_and_its_children_along, HangingLeg) {
    const Id picture = scene.add(
        Picture{.target = Id(thigh), .image = Image({"", "png", 10, 2}), .offset = {0.025, 0}, .width = 0.05});
    const Scene shown = shown_at(
        clip_of({{{thigh, Attribute::x}, 0.01}, {{thigh, Attribute::scale_x}, 2}, {{thigh, Attribute::scale_y}, 0.5}}),
        0);
    CHECK_NEAR(shown.position(ankle), (Vec2{0.01, -0.15}), 1e-12);
    CHECK_NEAR(corners_of(shown, *shown.get<Picture>(picture))[1], (Vec2{0.0125, -0.1}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_curve_has_the_shares_of_its_closed_form) {
    // With its control points at a third and two thirds of the time, it is a cubic in the progress itself.
    for (const double p : {0.1, 0.5, 0.77})
        CHECK_NEAR(eased(Bezier{{1.0 / 3, -0.5}, {2.0 / 3, 1.5}}, p),
                   -1.5 * p * (1 - p) * (1 - p) + 4.5 * p * p * (1 - p) + p * p * p, 1e-11);
}

BOOST_AUTO_TEST_CASE(an_angle_that_is_wound_round_spins_on_in_a_loop) {
    Clip clip;
    const Channel angle{{}, Attribute::angle};
    for (const int quarter : {0, 1, 2, 3})
        set_keys(clip, 0.5 * quarter, {{angle, quarter * pi / 2}}, {});
    CHECK_NEAR(value_at(clip, clip.tracks[0], 1.75), radians(315), 1e-12);
    clip.tracks[0].spins = false; // as files of version 1 have it
    CHECK_NEAR(value_at(clip, clip.tracks[0], 1.75), radians(135), 1e-12);
    set_keys(clip, 1.8, {{angle, 2 * pi}}, {});
    CHECK_NEAR(value_at(clip, clip.tracks[0], 1.9), 2 * pi, 1e-12);
}

BOOST_FIXTURE_TEST_CASE(a_clip_plays_where_the_figure_has_been_moved_to, HangingLeg) {
    const Ref<Clip> bob = clip_of({{{{}, Attribute::x}, 0}, {{{}, Attribute::y}, 0.01}});
    run({{.kind = BlockKind::move_to, .first = 0.2, .seconds = 0},
         {.kind = BlockKind::move_by, .first = 0.1, .easing = Easing::linear},
         {BlockKind::play_clip, bob}});
    CHECK_NEAR(shown_at({}, 0.5).position(hip), (Vec2{0.25, 0}), 1e-12);
    CHECK_NEAR(shown_at({}, 1.5).position(hip), (Vec2{0.3, 0.01}), 1e-12);
}

BOOST_FIXTURE_TEST_CASE(a_walk_goes_the_way_that_the_figure_faces_at_its_speed_until_it_is_stopped, HangingLeg) {
    const Ref<Clip> walk = clip_of({{{thigh, Attribute::bend}, 0}});
    scene[walk].stride = 0.1;
    run({{.kind = BlockKind::play_clip, .target = walk, .choice = 1},
         {.seconds = 1.5},
         {BlockKind::face},
         {BlockKind::clip_speed, walk, 2},
         {.seconds = 2},
         {.kind = BlockKind::stop_clip, .target = walk, .seconds = 0}});
    CHECK_NEAR(shown_at({}, 1.25).position(toes), (Vec2{0.125 + 0.02, -0.1}), 1e-12);
    CHECK_NEAR(shown_at({}, 2).position(toes), (Vec2{0.05 - 0.02, -0.1}), 1e-12);
    CHECK_NEAR(shown_at({}, 5).position(hip), (Vec2{-0.25, 0}), 1e-12);
}

BOOST_FIXTURE_TEST_CASE(clips_fade_into_each_other_and_one_on_top_takes_only_what_it_moves, HangingLeg) {
    const Ref<Clip> first = clip_of({{{thigh}, 0.4}, {{shin}, 0.2}});
    const Ref<Clip> second = clip_of({{{thigh}, 0.8}});
    const Ref<Clip> top = clip_of({{{thigh}, 0}, {{shin}, -0.6}});
    run({{BlockKind::play_clip, first},
         {BlockKind::fade_to_clip, second},
         {.seconds = 2},
         {BlockKind::play_on_top, top},
         {.seconds = 2},
         {BlockKind::stop_clip, top}});
    for (const auto& [time, upper, lower] : {std::array{1.5, 0.6, 0.1},
                                             {2.5, 0.8, 0},
                                             {3.5, 0.8, -0.3},
                                             {4.5, 0.8, -0.6},
                                             {5.5, 0.8, -0.3},
                                             {7, 0.8, 0}}) {
        CHECK_NEAR(bend_of(shown_at({}, time), thigh), upper, 1e-9);
        CHECK_NEAR(bend_of(shown_at({}, time), shin), lower, 1e-9);
    }
    Simulation run(scene);
    run.run_to(3.25);
    Simulation resumed(scene, run.states(scene));
    resumed.run_to(3.5);
    CHECK_NEAR(bend_of(resumed.shown(), shin), -0.3, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_pose_is_pasted_on_the_twin_limb, HangingLeg) {
    scene.object(thigh).name = "左大腿";
    const Id twin = mirror_limb(scene, thigh)[0];
    const Ref<Clip> clip = clip_of({{{thigh}, 0.3}, {{shin}, -0.5}});
    const std::vector<Track> copied = copy_on_the_spot(scene, scene[clip], key_places(scene[clip]));
    paste_on_the_spot(scene, clip, copied, 0.5, Pasting::mirrored);
    const Scene shown = shown_at(clip, 0.5);
    const Vec2 own = shown.position(ankle);
    CHECK_NEAR(shown.position(shown.get<Bone>(twins_in(scene).at(shin))->b), (Vec2{-own.x, own.y}), 1e-12);
    BOOST_TEST(scene.object(twin).name == "右大腿");
}

BOOST_FIXTURE_TEST_CASE(bones_are_split_dissolved_and_rehung_and_no_picture_moves, HangingLeg) {
    const Id picture = scene.add(
        Picture{.target = Id(shin), .image = Image({"", "png", 2, 2}), .offset = {0.04, 0.01}, .width = 0.01});
    const Vec2 corner = corners_of(scene, *scene.get<Picture>(picture))[0];
    const auto check = [&] {
        validate(scene);
        CHECK_NEAR(corners_of(scene, *scene.get<Picture>(picture))[0], corner, 1e-12);
        CHECK_NEAR(scene.position(toes), (Vec2{0.02, -0.1}), 1e-12);
    };
    const Ref<Bone> half = split_bone(scene, shin);
    check();
    BOOST_TEST((scene.get<Picture>(picture)->target == half && parent_bone(scene, foot) == half));
    dissolve_bone(scene, half);
    check();
    CHECK_NEAR(scene[shin].length, 0.05, 1e-12);
    BOOST_TEST((parent_bone(scene, insert_bone(scene, shin)) == thigh));
    check();
    set_parent(scene, foot, thigh);
    check();
    pose_bone(scene, shin, 1);
    CHECK_NEAR(scene.position(toes), (Vec2{0.02, -0.1}), 1e-12);
    CHECK_CONTAINS(error_of([&] { set_parent(scene, thigh, foot); }), "cannot be its parent");
}

BOOST_AUTO_TEST_CASE(names_tell_the_piece_and_the_side_in_both_languages) {
    using enum BodyName::Piece;
    const auto read = [](std::vector<std::string> names) { return read_body_name(names); };
    BOOST_TEST((read({"arm_L", "Lower", "line"}) == BodyName{forearm, BodyName::Side::left}));
    BOOST_TEST((read({"角色", "右手臂", "前臂"}) == BodyName{forearm, BodyName::Side::right}));
    BOOST_TEST((read({"头", "左眼"}) == BodyName{head}));
    BOOST_TEST((read({"Charm", "Legend"}) == BodyName{}));
}

BOOST_FIXTURE_TEST_CASE(a_pad_adds_the_poses_of_both_its_axes_to_a_clip, HangingLeg) {
    const Ref<Parameter> pad = add_parameter(scene, Parameter::Form::pad, "Kick");
    const Ref<Clip> across = poses_of(scene, pad, false);
    const Ref<Clip> upright = poses_of(scene, pad, true);
    for (const auto& [time, bend] : {std::pair(0.0, -0.2), {1.0, 0.0}, {2.0, 0.8}}) {
        set_keys(scene[across], time, {{{thigh, Attribute::bend}, bend}}, {});
        set_keys(scene[upright], time, {{{shin, Attribute::bend}, bend}}, {});
    }
    const Scene shown = shown_at(
        clip_of({{{thigh, Attribute::bend}, 0.1}, {{pad, Attribute::across}, 0.5}, {{pad, Attribute::up}, -1}}), 0.3);
    CHECK_NEAR(frame_of(shown, thigh).angle, -pi / 2 + 0.1 + 0.4, 1e-12);
    CHECK_NEAR(frame_of(shown, shin).angle, -pi / 2 + 0.5 - 0.2, 1e-12);
}

BOOST_FIXTURE_TEST_CASE(a_parameter_is_led_by_a_block_the_pointer_or_a_mechanism, HangingLeg) {
    const Ref<Parameter> kick = add_parameter(scene, Parameter::Form::both_ways, "Kick");
    const Ref<Clip> poses = poses_of(scene, kick, false);
    for (const double time : {0.0, 1.0, 2.0})
        set_keys(scene[poses], time, {{{thigh, Attribute::bend}, time - 1}}, {});
    const auto bend_at = [&](Simulation& run, double time) {
        return frame_of(state_at(run, time).shown(), thigh).angle + pi / 2;
    };

    run({{.kind = BlockKind::set_parameter, .target = kick, .first = -0.5, .seconds = 1}});
    Simulation scripted(Setup{scene});
    CHECK_NEAR(bend_at(scripted, 0.5), -0.25, 1e-9);
    CHECK_NEAR(bend_at(scripted, 2), -0.5, 1e-9);

    scene.script.clear();
    scene[kick].follows_pointer = true;
    Simulation watching(Setup{scene});
    watching.point_at(Vec2{1e4, 0});
    CHECK_NEAR(bend_at(watching, 3), 1, 1e-3);
    watching.point_at({});
    CHECK_NEAR(bend_at(watching, 6), 0, 1e-3);

    const Scene machine = FourBar().scene(0, 1);
    scene.add(Follower{.target = Id(kick), .source = static_cast<int>(named(machine, "A").value)});
    Simulation led({scene, std::make_shared<const Scene>(machine)});
    CHECK_NEAR(bend_at(led, 2), std::cos(2), 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
