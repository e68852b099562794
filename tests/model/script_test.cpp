// Scripts on simulation time.
#include "tests/support/checks.h"

#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/script/block_types.h"
#include "model/script/script_edits.h"

#include <array>

using namespace mw;
using namespace mw::test;
using enum BlockKind;

namespace {

Block pause_for(double seconds) {
    return {.kind = BlockKind::wait, .seconds = seconds};
}
Block times(int count, std::vector<Block> body) {
    return {.kind = repeat, .count = count, .body = std::move(body)};
}
Block always(std::vector<Block> body) {
    return {.kind = forever, .body = std::move(body)};
}

void add_stack(Scene& scene, std::vector<Block> blocks, Block hat = {when_run}) {
    blocks.insert(blocks.begin(), std::move(hat));
    scene.script.push_back({0, 0, std::move(blocks)});
}

/// The number of "clear traces" blocks that have run by time `t`.
int count_by(std::vector<Block> blocks, double t) {
    Scene scene;
    add_stack(scene, std::move(blocks));
    Simulation simulation(scene);
    return state_at(simulation, t).runner().trace_clears;
}

/// An undriven gear, and an arm of two bones along x.
struct Stage {
    Stage() {
        gear = make.gear(make.pivot({0, 0}), 20, 2, "gear");
        upper = add_bone(scene, make.scene.objects()[0].id, {1, 0});
        scene.object(scene[add_bone(scene, scene[upper].b, {2, 0})].b).name = "tip";
    }
    Builder make;
    Scene& scene = make.scene;
    Id gear;
    Ref<Bone> upper;
};

} // namespace

BOOST_AUTO_TEST_SUITE(scripts)

BOOST_AUTO_TEST_CASE(a_wait_is_not_passed_early_and_does_not_drift) {
    BOOST_TEST(count_by({pause_for(0.505), {clear_traces}}, 0.5049) == 0);
    BOOST_TEST(count_by({pause_for(0.505), {clear_traces}}, 0.505) == 1);
    BOOST_TEST(count_by({always({pause_for(0.007), {clear_traces}})}, 699.9999) == 99'999);
}

BOOST_AUTO_TEST_CASE(loops_count_right_and_an_empty_forever_neither_ends_nor_freezes) {
    BOOST_TEST(count_by({times(3, {{clear_traces}, times(4, {{clear_traces}})}), times(0, {{clear_traces}})}, 0) == 15);
    BOOST_TEST(count_by({times(5000, {{clear_traces}})}, 1) == 5000);
    BOOST_TEST(count_by({always({}), {clear_traces}}, 10) == 0);
    BOOST_TEST(count_by({always({{clear_traces}})}, 1) == 61);
    BOOST_TEST(count_by({always({always({pause_for(1e-12)})}), {clear_traces}}, 1) == 0);
}

BOOST_FIXTURE_TEST_CASE(blocks_run_in_order_at_their_exact_times_and_drive_an_undriven_part, Stage) {
    add_stack(scene, {{set_speed, gear, 2},
                      pause_for(0.123),
                      {set_speed, gear, -1},
                      pause_for(0.2),
                      {turn_part, gear, 5, 0, 0.31},
                      {turn_part, gear, 1, 0, 0}});
    Simulation simulation(scene);
    CHECK_NEAR(angle(state_at(simulation, 0.323 + 0.155), "gear"), 0.046 + 2.5, 1e-10);
    run(simulation, scene, 2);
    CHECK_NEAR(angle(simulation, "gear"), 0.046 + 6, 1e-10);
    BOOST_TEST(simulation.shown().objects().size() == scene.objects().size());
}

BOOST_FIXTURE_TEST_CASE(stacks_run_side_by_side_and_nothing_runs_after_stop, Stage) {
    add_stack(scene, {{turn_part, gear, 10, 0, 10}, {clear_traces}});
    add_stack(scene, {pause_for(1), {stop}, {clear_traces}});
    add_stack(scene, {{clear_traces}}, {when_key});
    Simulation simulation(scene);
    BOOST_TEST(!simulation.press_key("down"));
    BOOST_TEST(simulation.press_key("up"));
    BOOST_TEST((simulation.runner().running() == std::vector<BlockPath>{{0, 1}, {1, 1}}));
    run(simulation, scene, 12);
    BOOST_TEST(!simulation.press_key("up"));
    BOOST_TEST(simulation.runner().trace_clears == 1);
    CHECK_NEAR(angle(simulation, "gear"), 1.0, 1e-10);
}

BOOST_FIXTURE_TEST_CASE(tweens_match_their_formulas_and_keep_lengths, Stage) {
    for (const auto& [easing, share] :
         {std::pair(Easing::linear, 0.25), {Easing::smooth, 0.15625}, {Easing::in, 0.0625}, {Easing::out, 0.4375}}) {
        scene.script.clear();
        add_stack(scene, {{.kind = rotate_to, .first = 1, .seconds = 2, .easing = easing}});
        add_stack(scene, {{.kind = turn_bone, .target = upper, .first = 0.5, .seconds = 2, .easing = easing}});
        add_stack(scene, {{.kind = move_to, .first = 3, .second = -4, .seconds = 2, .easing = easing},
                          {.kind = scale_to, .first = 2, .seconds = 1},
                          {BlockKind::reset_pose}});
        Simulation simulation(scene);
        BOOST_CHECK_LE(run(simulation, scene, 0.5), 1e-12);
        CHECK_NEAR(position(simulation, "tip"), (Vec2{3, -4} * share + polar(2, 1.5 * share)), 1e-12);
        BOOST_CHECK_LE(run(simulation, scene, 2), 1e-12);
        CHECK_NEAR(position(simulation, "tip"), (Vec2{3, -4} + polar(2, 1.5)), 1e-12);
        run(simulation, scene, 3);
        CHECK_NEAR(position(simulation, "tip"), (Vec2{3, -4} + polar(4, 1)), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_scripted_force_pushes_and_looks_change_without_touching_the_scene) {
    Builder make;
    const Id joint = make.joint({0, 0}, "P");
    add_stack(make.scene, {pause_for(1),
                           {apply_force, joint, 4, pi / 2},
                           {.kind = show, .target = joint, .choice = 1},
                           {.kind = display, .choice = 2}});
    Simulation simulation(make.scene);
    run(simulation, make.scene, 2);
    CHECK_NEAR(position(simulation, "P"), (Vec2{0, 2}), 1e-6);
    BOOST_TEST((!simulation.shown().object(joint).visible && simulation.runner().display == Display::images));
}

BOOST_FIXTURE_TEST_CASE(a_block_whose_part_is_deleted_is_marked_and_skipped, Stage) {
    add_stack(scene, {{turn_part, gear, 1, 0, 5}, {clear_traces}});
    scene.object(gear).name = "renamed";
    BOOST_TEST(!lacks_target(scene, scene.script[0].blocks[1]));
    remove_objects(scene, std::array{gear});
    BOOST_TEST(lacks_target(scene, scene.script[0].blocks[1]));
    Simulation simulation(scene);
    BOOST_TEST(state_at(simulation, 0).runner().trace_clears == 1);
}

BOOST_FIXTURE_TEST_CASE(every_block_has_complete_defaults, Stage) {
    scene.add(Clip{});
    scene.add(Parameter{});
    scene.add(Cylinder{make.pivot({0, 1}), make.joint({0.08, 1})});
    for (size_t i = 0; i < block_types().size(); ++i) {
        const BlockType& type = block_types()[i];
        BOOST_TEST_INFO_SCOPE(type.key);
        const Block block = new_block(scene, static_cast<BlockKind>(i));
        BOOST_TEST((&type_of(block) == &type && !lacks_target(scene, block)));
        BOOST_TEST(std::ranges::count(std::string_view(type.words), '{') == static_cast<std::ptrdiff_t>(type.slots));
        for (const auto& input : type.inputs)
            BOOST_TEST(error_of([&] { check_value(input, input.get(block)); }) == "no error");
    }
}

BOOST_AUTO_TEST_SUITE_END()
