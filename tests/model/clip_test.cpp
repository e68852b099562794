// Clips against their formulas, and figures that follow a mechanism.
#include "tests/support/checks.h"

#include "model/edit/bones.h"
#include "model/edit/clips.h"
#include "model/edit/followers.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A chain of bones "bone 0", "bone 1"… through these places, with the last joint called "tip".
Scene limb(const std::vector<Vec2>& places) {
    Scene scene;
    scene.settings.part_size = 0.1;
    JointRef joint = scene.add(Joint{places[0], true}, "root");
    for (size_t i = 1; i < places.size(); ++i) {
        const Ref<Bone> bone = add_bone(scene, joint, places[i]);
        scene.object(bone).name = "bone " + std::to_string(i - 1);
        joint = scene[bone].b;
    }
    scene.object(joint).name = "tip";
    return scene;
}

std::shared_ptr<const Scene> turning_crank(double radius, double speed) {
    Builder make;
    make.drive(make.link(make.pivot({}), make.joint({radius, 0}, "A"), "crank"), speed);
    return std::make_shared<const Scene>(make.scene);
}

void tie(Scene& scene, const char* target, const Scene& mechanism, const char* source, Follower follower) {
    follower.target = named(scene, target);
    follower.source = static_cast<int>(named(mechanism, source).value);
    scene.add(follower, "tie");
}

Vec2 tip_at(Simulation& simulation, double t) {
    return position(state_at(simulation, t), "tip");
}

} // namespace

BOOST_AUTO_TEST_SUITE(clips)

BOOST_AUTO_TEST_CASE(a_bone_swings_between_keys_as_each_formula_says) {
    using enum Interpolation;
    const std::vector<std::pair<Interpolation, double (*)(double)>> formulas{
        {step, [](double) { return 0.0; }},
        {linear, [](double p) { return p; }},
        {smooth, [](double p) { return 3 * p * p - 2 * p * p * p; }},
        {in, [](double p) { return p * p; }},
        {out, [](double p) { return 1 - (1 - p) * (1 - p); }}};
    for (const auto& [how, share] : formulas) {
        Scene scene = limb({{0, 0}, {2, 0}});
        const Ref<Clip> clip = scene.add(Clip{3, false, {{{named(scene, "bone 0")}, {{0.5, -1, how}, {2.5, 4}}}}});
        Simulation simulation({scene, nullptr, clip});
        CHECK_NEAR(tip_at(simulation, 0.2), polar(2, -1), 1e-12);
        for (const double t : {0.5, 0.777, 1.5, 2.49})
            CHECK_NEAR(tip_at(simulation, t), polar(2, -1 + 5 * share((t - 0.5) / 2)), 1e-12);
        for (const double t : {2.5, 7.0})
            CHECK_NEAR(tip_at(simulation, t), polar(2, 4), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_loop_leads_from_its_last_key_to_its_first) {
    const Track track{{{}, Attribute::x}, {{0.5, 10, Interpolation::linear}, {1, 20, Interpolation::linear}}};
    const Clip clip{2.5, true, {track}};
    for (const auto& [elapsed, value] : {std::pair(0.0, 12.5), {0.75, 15}, {2, 15}, {2.5, 12.5}, {3, 10}, {26, 20}})
        CHECK_NEAR(value_at(clip, track, clip_time(clip, elapsed)), value, 1e-12);
}

BOOST_AUTO_TEST_CASE(lengths_limits_and_pins_hold_between_keys_under_sway_and_springs) {
    Scene scene = limb({{0, 0}, {0.7, -1}, {0, -2}});
    const Id shin = named(scene, "bone 1");
    scene.get<Joint>(named(scene, "tip"))->pinned = true;
    scene.get<Bone>(shin)->hinge.springy = true;
    scene.settings.motion.sway_amplitude = 0.2;

    const Ref<Bone> arm = add_bone(scene, named(scene, "root"), {0, 1});
    scene[arm].hinge.has_limits = true;
    scene[arm].hinge.high_limit = 0.5;
    const Ref<Clip> clip = scene.add(Clip{
        1,
        true,
        {{{{}, Attribute::y}, {{0, 0}, {0.5, -0.6}}}, {{shin}, {{0, 0}, {0.3, -0.5}}}, {{arm}, {{0, -3}, {0.6, 3}}}}});
    Simulation simulation({scene, nullptr, clip});
    double highest = -1;
    for (int i = 0; i < 150; ++i) {
        simulation.sample(0.013 * i, [&](const Simulation& now) {
            BOOST_CHECK_LE(length_error(scene, now.shown()), 1e-12);
            CHECK_NEAR(position(now, "tip"), (Vec2{0, -2}), 1e-8);

            const double bend = now.pose()[scene.index_of(arm)].angle - now.figure().frame().angle - pi / 2;
            BOOST_TEST(bend >= -pi / 2 - 1e-12);
            highest = larger(highest, bend);
        });
    }
    CHECK_NEAR(highest, 0.5, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_pinned_foot_stays_flat_while_the_figure_turns) {
    Scene scene = limb({{0, 0}, {0.7, -1}, {0, -2}, {0.5, -2}});
    scene[scene.get<Bone>(named(scene, "bone 2"))->a].pinned = true;
    const Ref<Clip> clip = scene.add(Clip{1, true, {{{{}, Attribute::angle}, {{0, 0}, {0.5, 0.7}}}}});
    Simulation simulation({scene, nullptr, clip});
    for (const double t : {0.2, 0.5})
        CHECK_NEAR(tip_at(simulation, t), (Vec2{0.5, -2}), 1e-8);
}

BOOST_AUTO_TEST_CASE(the_play_clip_block_starts_a_clip_on_time_and_takes_over_from_earlier_blocks) {
    Scene scene = limb({{0, 0}, {1, 0}});
    const Id bone = named(scene, "bone 0");
    const Id clip = scene.add(Clip{2, false, {{{bone}, {{0, 0, Interpolation::linear}, {2, 1}}}}});
    scene.script = {{0,
                     0,
                     {{BlockKind::when_run},
                      {.kind = BlockKind::turn_bone, .target = bone, .first = -1, .seconds = 0.305},
                      {.kind = BlockKind::play_clip, .target = clip},
                      {.kind = BlockKind::turn_bone, .target = bone, .first = 2, .easing = Easing::linear}}}};
    Simulation simulation(scene);
    CHECK_NEAR(tip_at(simulation, 1.305), polar(1, 0.5), 1e-12);
    CHECK_NEAR(tip_at(simulation, 2.805), polar(1, 1.5), 1e-9);
}

BOOST_AUTO_TEST_CASE(keying_a_new_knob_leaves_the_other_keyed_poses_as_they_were) {
    Clip clip;
    const Channel x{{}, Attribute::x};
    const Channel y{{}, Attribute::y};
    set_keys(clip, 1, {{x, 5}}, {{x, 2}});
    set_keys(clip, 1.5, {{y, 7}}, {{y, 3}});
    BOOST_TEST((values_at({}, clip, 0) == ChannelValues{{x, 2}, {y, 3}}));
    BOOST_TEST((values_at({}, clip, 1) == ChannelValues{{x, 5}, {y, 3}}));
    const KeyPlaces pasted = paste_keys(clip, copy_keys(clip, {{{}, 0}, {{}, 1}}), 1.5);
    BOOST_TEST((pasted == KeyPlaces{{{}, 1.5}, {{}, 2.5}} && clip.duration == 2.5));
    BOOST_TEST((values_at({}, clip, 1.5) == values_at({}, clip, 0)));
}

BOOST_AUTO_TEST_CASE(a_following_joint_stays_on_any_target_that_it_can_reach) {
    Random random(8);
    for (int trial = 0; trial < 24; ++trial) {
        // Bones of 1 each, straight or bent, reach anywhere from 0.05 to nearly their whole length.
        const int bones = 2 + trial % 2;
        std::vector<Vec2> places{{}};
        for (int i = 0; i < bones; ++i)
            places.push_back(places.back() + polar(1, trial < 4 ? 0 : random.between(-1, 1)));
        Scene scene = limb(places);
        scene.get<Bone>(named(scene, "bone 0"))->hinge.springy = trial % 3 == 0;
        const double radius = trial % 4 == 0 ? (bones - 0.05 - 1e-4) / 2 : random.between(0.1, 0.6);
        const Vec2 centre = polar(radius + 0.05, random.between(-pi, pi));
        const auto mechanism = turning_crank(radius / 2, 3);
        tie(scene, "tip", *mechanism, "A", {.scale = 2, .offset = centre});
        Simulation simulation({scene, mechanism});
        BOOST_TEST_INFO_SCOPE("trial " << trial);
        double worst = 0;
        for (int i = 0; i < 90; ++i)
            worst = larger(worst, gap(tip_at(simulation, 0.0237 * i), centre + polar(radius, 3 * 0.0237 * i)));
        BOOST_CHECK_LE(worst, 1e-6);
        BOOST_CHECK_LE(length_error(scene, simulation.shown()), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_target_out_of_reach_leaves_the_limb_straight_towards_it) {
    Scene scene = limb({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    const auto mechanism = turning_crank(3.01, 2);
    tie(scene, "tip", *mechanism, "A", {});
    Simulation simulation({scene, mechanism});
    for (const double t : {0.0, 0.8, pi / 2, 2.9})
        CHECK_NEAR(tip_at(simulation, t), polar(3, 2 * t), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_bone_follows_an_angle_through_many_turns_and_the_root_follows_a_place) {
    Scene scene = limb({{0, 0}, {0, 1}});
    const auto mechanism = turning_crank(1, 5);
    tie(scene, "bone 0", *mechanism, "crank", {.ratio = -0.3, .angle = 0.2});
    follow(scene, named(scene, "root"), *mechanism, pose_of(*mechanism), named(*mechanism, "A"));
    set_property(scene, attached_to<Follower>(scene, named(scene, "root")), "scale", 0.5);
    Simulation simulation({scene, mechanism});
    for (const double t : {0.0, 0.41, 9.0})
        CHECK_NEAR(tip_at(simulation, t), (polar(0.5, 5 * t) - Vec2{0.5, 0} + polar(1, pi / 2 + 0.2 - 1.5 * t)), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_deleted_source_is_reported_and_leaves_the_pose) {
    Scene scene = limb({{0, 0}, {1, 0}});
    Scene mechanism = *turning_crank(1, 2);
    tie(scene, "tip", mechanism, "A", {});
    remove_objects(mechanism, std::array{named(mechanism, "A")});
    Simulation simulation({scene, std::make_shared<const Scene>(mechanism)});
    CHECK_CONTAINS(text_of(simulation.take_notices().at(0), scene), "What tip followed is no longer");
    CHECK_NEAR(tip_at(simulation, 1), (Vec2{1, 0}), 0);
}

BOOST_AUTO_TEST_SUITE_END()
