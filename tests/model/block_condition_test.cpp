// Blocks that ask about the motion: if, wait until, and formulas in place of numbers.
#include "tests/support/checks.h"

#include "model/edit/block_typing.h"
#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/script/script_edits.h"
#include "model/sim/run_state.h"

using namespace mw;
using namespace mw::test;

namespace {

Block asking(BlockKind kind, const char* left, Relation relation, const char* right, std::vector<Block> body = {}) {
    return {.kind = kind, .choice = static_cast<int>(relation), .body = std::move(body), .formulas = {left, "", right}};
}

/// A crank of 1 m along x, whose tip is A, with no driver.
struct ScriptedCrank {
    Builder make;
    Scene& scene = make.scene;
    Id crank = make.link(make.pivot({}), make.joint({1, 0}, "A"), "Crank");

    Block spin(double speed, const char* formula = "") const {
        return {.kind = BlockKind::set_speed, .target = crank, .first = speed, .formulas = {"", formula}};
    }
    void when_run(std::vector<Block> blocks) {
        blocks.insert(blocks.begin(), {BlockKind::when_run});
        scene.script = {{0, 0, std::move(blocks)}};
        validate(scene);
    }
    double angle_at(double t) const {
        Simulation simulation(scene);
        return angle(state_at(simulation, t), "Crank");
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(block_conditions)

BOOST_FIXTURE_TEST_CASE(a_wait_ends_at_the_moment_that_its_condition_comes_true, ScriptedCrank) {
    for (const Relation relation : {Relation::above, Relation::equal}) {
        when_run({spin(2), asking(BlockKind::wait_until, "A.y", relation, "500 mm"), spin(0)});
        CHECK_NEAR(angle_at(0.2), 0.4, 1e-9);
        CHECK_NEAR(angle_at(2), pi / 6, 1e-8);
    }
}

BOOST_FIXTURE_TEST_CASE(a_condition_that_holds_for_less_than_a_frame_is_seen, ScriptedCrank) {
    when_run({spin(300), asking(BlockKind::wait_until, "A.y", Relation::above, "0.99 m"), spin(0)});
    CHECK_NEAR(angle_at(1), std::asin(0.99), 1e-6);
}

BOOST_FIXTURE_TEST_CASE(two_waits_in_a_loop_rock_a_crank_between_their_angles, ScriptedCrank) {
    when_run({{.kind = BlockKind::forever,
               .body = {
                   spin(1),
                   asking(BlockKind::wait_until, "Crank.angle", Relation::above, "0.5 rad"),
                   spin(-1),
                   asking(BlockKind::wait_until, "Crank.angle", Relation::below, "0"),
               }}});
    CHECK_NEAR(angle_at(7.2), 0.2, 1e-7);
    CHECK_NEAR(angle_at(7.9), 0.1, 1e-7);
}

BOOST_FIXTURE_TEST_CASE(if_runs_its_own_blocks_or_those_of_the_else_below_it, ScriptedCrank) {
    const auto choose = [&](Relation relation) {
        when_run({asking(BlockKind::if_then, "A.x", relation, "1 m", {spin(1)}),
                  {.kind = BlockKind::otherwise, .body = {spin(-2)}},
                  {BlockKind::wait},
                  spin(0)});
        return angle_at(3);
    };
    CHECK_NEAR(choose(Relation::equal), 1, 1e-9);
    CHECK_NEAR(choose(Relation::above), -2, 1e-9);
    CHECK_NEAR(choose(Relation::below), -2, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_number_takes_what_its_formula_gives_as_its_block_begins, ScriptedCrank) {
    make.add(NamedValue{Quantity::time, 0.25}, "pause");
    when_run({spin(2), {.kind = BlockKind::wait, .formulas = {"2*pause"}}, spin(0, "-3*Crank.omega*A.x")});
    CHECK_NEAR(angle_at(1.5), 1 - 6 * std::cos(1.0), 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_run_that_is_saved_during_a_wait_goes_on_to_the_same_end, ScriptedCrank) {
    when_run({spin(1), asking(BlockKind::wait_until, "Crank.angle", Relation::equal, "1.01 rad"), spin(0)});
    Simulation first(scene);
    first.run_to(0.5);
    Simulation second(scene, first.states(scene));
    CHECK_NEAR(angle(state_at(second, 2), "Crank"), 1.01, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_figure_takes_the_time_and_named_values_and_is_saved_halfway_through_a_turn) {
    Builder make;
    const Ref<Bone> bone = add_bone(make.scene, make.add(Joint{.root = true}), {1, 0});
    make.scene.object(make.scene[bone].b).name = "Tip";
    make.add(NamedValue{Quantity::angle, 0.6}, "lean");
    make.scene.script = {{0,
                          0,
                          {{BlockKind::when_run},
                           asking(BlockKind::wait_until, "t", Relation::above, "1 s"),
                           {.kind = BlockKind::rotate_to, .easing = Easing::linear, .formulas = {"lean", "2*t"}}}}};
    validate(make.scene);
    Simulation first(make.scene);
    first.run_to(1.5);
    Simulation second(make.scene, first.states(make.scene));
    CHECK_NEAR(state_at(second, 2).figure().motion().angle, 0.3, 1e-8);

    make.scene.script[0].blocks[1].formulas[0] = "Tip.x";
    CHECK_CONTAINS(error_of([&] { validate(make.scene); }), "only the time t and named values");
}

BOOST_FIXTURE_TEST_CASE(what_is_typed_is_in_the_units_shown, ScriptedCrank) {
    Block block = new_block(scene, BlockKind::wait_until, crank);
    BOOST_TEST(block.formulas[0] == "Crank.angle");
    type_into_block(scene, block, 2, "90");
    BOOST_TEST(block.formulas[2] == "90°");
    type_into_block(scene, block, 0, "A.y");
    BOOST_TEST(block.formulas[2] == "0 mm");
    type_into_block(scene, block, 2, "A.x + 200");
    when_run({spin(1), block, spin(0)});
    CHECK_NEAR(angle_at(2), pi / 4 + std::asin(0.2 / std::sqrt(2.0)), 1e-8);

    Block speed = spin(0, "t");
    type_into_block(scene, speed, 1, "30");
    BOOST_TEST(speed.formulas[1].empty());
    CHECK_NEAR(speed.first, pi, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_typed_leaves_the_block_as_it_was, ScriptedCrank) {
    const Block before = asking(BlockKind::if_then, "A.y", Relation::above, "5 mm");
    Block block = before;
    CHECK_CONTAINS(error_of([&] { type_into_block(scene, block, 0, "B.y"); }), "B.y");
    CHECK_CONTAINS(error_of([&] { type_into_block(scene, block, 0, "A.ay"); }), "is an acceleration or a force");
    BOOST_TEST(error_of([&] { type_into_block(scene, block, 2, "Crank.angle"); }) != "no error");
    BOOST_TEST((block == before));
    Block loop{BlockKind::repeat};
    CHECK_CONTAINS(error_of([&] { type_into_block(scene, loop, 0, "2.5"); }), "whole number");
}

BOOST_FIXTURE_TEST_CASE(a_condition_follows_a_renaming_and_keeps_its_part_from_being_deleted, ScriptedCrank) {
    when_run({asking(BlockKind::wait_until, "Crank.angle", Relation::above, "0")});
    set_property(scene, crank, "name", std::string("Arm"));
    BOOST_TEST(scene.script[0].blocks[1].formulas[0] == "Arm.angle");
    CHECK_CONTAINS(error_of([&] { remove_objects(scene, std::array{crank}); }), "while a block uses it");
}

BOOST_AUTO_TEST_SUITE_END()
