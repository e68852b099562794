// Cylinders, drivers that go by position, and motors, against closed forms.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

#include "model/edit/drivers.h"
#include "model/edit/flipping.h"
#include "model/edit/isometry.h"
#include "model/edit/programs.h"
#include "model/edit/reshaping.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/script/script_edits.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A boom of 2 m and 10 kg about O, and a cylinder from P, 1 m below O, to its tip T. At the boom's angle θ the
/// cylinder's length is the root of 5 + 4 sin θ.
struct LiftedBoom : Builder {
    JointRef base = pivot({0, 0}, "O");
    JointRef foot = pivot({0, -1}, "P");
    JointRef tip = add(Joint{.position = {2, 0}}, "T");
    Ref<Link> boom = rod(base, tip, 10, "boom");
    Ref<Cylinder> ram = add(Cylinder{.a = foot, .b = tip, .closed = 1.6, .stroke = 1.1}, "ram");
    Ref<Driver> valve = drive(ram, 0.2, "valve");

    LiftedBoom() { scene.settings.part_size = 0.1; }
    static Vec2 tip_at(double length) { return polar(2, std::asin((length * length - 5) / 4)); }
    void follow(MotionSegments segments) {
        scene[valve].profile = Profile::program;
        scene[valve].segments = std::move(segments);
    }
};

/// A disc with an inertia of 0.5 kg m².
struct DrivenDisc : Builder {
    Ref<Gear> disc = gear(pivot({0, 0}), 20, 0.1, "disc");
    Ref<Driver> motor = drive(disc, 10, "motor");

    DrivenDisc() { scene[disc].bulk = {.mass = 1, .uniform = false, .inertia = 0.5}; }
};

} // namespace

BOOST_AUTO_TEST_SUITE(cylinders)

BOOST_FIXTURE_TEST_CASE(a_cylinder_goes_out_and_back_over_its_stroke, LiftedBoom) {
    Simulation simulation(scene);
    CHECK_NEAR(position(state_at(simulation, 1.234), "T"), tip_at(std::sqrt(5.0) + 0.2 * 1.234), 1e-9);
    const double out = (2.7 - std::sqrt(5.0)) / 0.2;
    CHECK_NEAR(position(state_at(simulation, out + 5), "T"), tip_at(1.7), 1e-5);
    CHECK_NEAR(position(state_at(simulation, out + 6), "T"), tip_at(1.7), 1e-5);
}

BOOST_FIXTURE_TEST_CASE(its_force_holds_the_weight_by_virtual_work, LiftedBoom) {
    scene.settings.gravity = {0, -10};
    scene[valve].speed = 0;
    const Meter meter(scene);
    const double push = 10 * 10 * std::sqrt(5.0) / 2; // the centre of mass rises by L dL / 2
    CHECK_NEAR(meter["ram.length"], std::sqrt(5.0), 1e-12);
    CHECK_NEAR(meter["ram.force"], push, 1e-7);
    CHECK_NEAR(meter["valve.force"], push, 1e-7);
}

BOOST_FIXTURE_TEST_CASE(with_no_driver_it_sinks_onto_its_stop_which_takes_the_load, LiftedBoom) {
    scene.settings.gravity = {0, -10};
    scene[valve].enabled = false;
    const Meter meter(scene, 3);
    CHECK_NEAR(meter["ram.length"], 1.6, 1e-8);
    CHECK_NEAR(meter["ram.force"], 100 * 1.6 / 2, 1e-5);
}

BOOST_FIXTURE_TEST_CASE(a_block_sets_its_speed, LiftedBoom) {
    scene.script.push_back({0, 0, {{BlockKind::when_run}, {BlockKind::set_speed, ram, -0.1}}});
    validate(scene);
    CHECK_NEAR(Meter(scene, 2)["ram.length"], std::sqrt(5.0) - 0.2, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_new_block_starts_with_a_speed_of_its_size, LiftedBoom) {
    scene.settings.part_size = 0.05;
    CHECK_NEAR(new_block(scene, BlockKind::set_speed, ram).first, 0.1, 1e-12);
}

BOOST_FIXTURE_TEST_CASE(a_block_slides_it_by_a_length_and_leaves_it_there, LiftedBoom) {
    scene.script.push_back(
        {0, 0, {{BlockKind::when_run}, {.kind = BlockKind::slide_part, .target = ram, .first = -0.3, .seconds = 1.5}}});
    validate(scene);
    CHECK_NEAR(Meter(scene, 1)["ram.length"], std::sqrt(5.0) - 0.2, 1e-9);
    CHECK_NEAR(Meter(scene, 3)["ram.length"], std::sqrt(5.0) - 0.3, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_boom_and_its_cylinder_flip_as_a_dyad, LiftedBoom) {
    flip_dyads(scene, std::array{Id(tip)});
    CHECK_NEAR(scene.position(tip), (Vec2{-2, 0}), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_new_cylinder_stays_clear_of_dead_centres) {
    Builder made;
    const JointRef tip = made.joint({2, 0});
    made.link(made.pivot({0, 0}), tip);
    const JointRef foot = made.pivot({0, -0.3});
    const Cylinder cylinder = made.scene[add_cylinder(made.scene, foot, tip)];
    BOOST_CHECK_GT(cylinder.closed, 1.72);
    BOOST_CHECK_LT(cylinder.open(), 2.28);
    BOOST_CHECK_GT(cylinder.stroke, 0.4);
    const JointRef other = made.pivot({1, 1});
    CHECK_CONTAINS(error_of([&] { add_cylinder(made.scene, foot, other); }), "cannot move apart");
}

BOOST_FIXTURE_TEST_CASE(a_program_is_absolute_and_reaches_both_ends_of_the_stroke, LiftedBoom) {
    follow({{.span = 1, .to = 2.7}, {.span = 0.5, .dwells = true}, {.span = 2, .to = 1.6, .law = Law::harmonic}});
    Simulation simulation(scene);
    CHECK_NEAR(position(simulation, "T"), tip_at(1.6), 1e-9);
    CHECK_NEAR(position(state_at(simulation, 0.25), "T"), tip_at(1.6 + 1.1 * (0.25 - 1 / (2 * pi))), 1e-9);
    CHECK_NEAR(position(state_at(simulation, 36.2), "T"), tip_at(2.7), 1e-9);
    CHECK_NEAR(position(state_at(simulation, 37), "T"), tip_at(2.15 + 0.55 * std::cos(pi / 4)), 1e-9);
    BOOST_CHECK(simulation.take_notices().empty());
    CHECK_NEAR(Meter(scene, 0.25)["ram.a"], 2 * pi * 1.1, 1e-7);
}

BOOST_FIXTURE_TEST_CASE(a_program_that_is_changed_on_the_way_takes_effect_at_once, LiftedBoom) {
    follow({{.span = 1, .to = 2.6}, {.span = 1, .to = 2}});
    Simulation first(scene);
    first.run_to(0.5);
    scene[valve].segments[0].to = 2.4;
    Simulation second(scene, first, false);
    CHECK_NEAR(position(second, "T"), tip_at(2.2), 1e-9);
    CHECK_NEAR(position(state_at(second, 2), "T"), tip_at(2), 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_program_beyond_the_stroke_is_refused, LiftedBoom) {
    follow({{.span = 1, .to = 2.8}, {.span = 1, .to = 2}});
    const Notices notices = Simulation(scene).take_notices();
    BOOST_REQUIRE_EQUAL(notices.size(), 1U);
    CHECK_CONTAINS(notices[0].reason, "but ram goes only from");
    BOOST_CHECK_EQUAL(std::ranges::count(notices[0].parts, Id(ram)), 1);
}

BOOST_FIXTURE_TEST_CASE(a_program_beyond_a_dead_centre_is_waited_for, LiftedBoom) {
    scene[ram].stroke = 3;
    follow({{.span = 1, .to = 3.4}, {.span = 1, .to = 2}});
    Simulation simulation(scene);
    CHECK_NEAR(position(state_at(simulation, 1.2), "T"), tip_at(3), 1e-2);
    CHECK_NEAR(position(state_at(simulation, 1.5), "T"), tip_at(2.7), 1e-5);
    CHECK_NEAR(position(state_at(simulation, 6), "T"), tip_at(2), 1e-5);
}

BOOST_FIXTURE_TEST_CASE(a_first_position_out_of_reach_is_refused, LiftedBoom) {
    scene[ram].stroke = 3;
    CHECK_CONTAINS(error_of([&] { set_positions(scene, valve, {{0, 3.5}, {1, 2}}); }), "first position of valve");
    BOOST_CHECK(std::ranges::any_of(Simulation(scene).take_notices(), &Notice::is_fault));
}

BOOST_FIXTURE_TEST_CASE(scaling_scales_the_stroke_and_the_program, LiftedBoom) {
    follow({{.span = 1, .to = 2.6}, {.span = 1, .to = 2}});
    scale_scene(scene, 3);
    Simulation simulation(scene);
    CHECK_NEAR(position(state_at(simulation, 0.5), "T"), tip_at(2.3) * 3, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_table_that_ends_a_turn_on_indexes_for_ever, DrivenDisc) {
    set_positions(scene, motor, {{0, 1}, {1, 1 + pi}, {1.5, 1 + pi}, {2, 1 + 2 * pi}});
    Simulation simulation(scene);
    CHECK_NEAR(angle(simulation, "disc"), 1, 1e-9);
    CHECK_NEAR(angle(state_at(simulation, 7.2), "disc"), 1 + 7 * pi, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_table_that_ends_elsewhere_stays_there, DrivenDisc) {
    scene[motor].smooth = false;
    set_positions(scene, motor, {{0, 0}, {1, 2}, {3, 1}});
    Simulation simulation(scene);
    CHECK_NEAR(angle(state_at(simulation, 1.5), "disc"), 1.75, 1e-9);
    CHECK_NEAR(angle(state_at(simulation, 5), "disc"), 1, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(mirroring_mirrors_the_positions, DrivenDisc) {
    set_positions(scene, motor, {{0, 0}, {1, 0.5}});
    const Scene before = scene;
    carry_values(before, scene, {disc, motor}, Isometry::mirror({}, pi / 4));
    CHECK_NEAR(Meter(scene, 1)["disc.angle"], pi / 2 - 0.5, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_smooth_table_has_no_overshoot_and_no_jump_in_speed) {
    const std::vector<TimedPosition> rows{{0, 0}, {0.1, 5}, {2, 5.1}, {2.2, 9}, {3, 0}};
    const PositionTable table(rows, PositionTable::Blend::smooth, 0);
    for (size_t i = 0; i + 1 < rows.size(); ++i) {
        CHECK_NEAR(table.at(rows[i + 1].time - 1e-9).velocity, table.at(rows[i + 1].time + 1e-9).velocity, 1e-4);
        for (int step = 0; step < 20; ++step) {
            const double t = std::lerp(rows[i].time, rows[i + 1].time, (step + 0.5) / 20);
            BOOST_CHECK_LE((table.at(t).level - rows[i].position) * (table.at(t).level - rows[i + 1].position), 0);
            CHECK_NEAR((table.at(t + 1e-6).level - table.at(t - 1e-6).level) / 2e-6, table.at(t).velocity, 1e-6);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_pasted_table_is_read_or_its_fault_is_named) {
    const auto read = [](const char* text) { return positions_from_text(text, Quantity::length, {}); };
    const std::vector<TimedPosition> rows = read("time\tlength\r\n1\t12,5\r\n2.5\t1 in\r\n\r\n");
    BOOST_REQUIRE_EQUAL(rows.size(), 2U);
    CHECK_NEAR(rows[0].position, 0.0125, 1e-15);
    CHECK_NEAR(rows[1].time, 1.5, 1e-15);
    CHECK_NEAR(rows[1].position, 0.0254, 1e-15);
    CHECK_CONTAINS(error_of([&] { read("0 1\n1 2 3"); }), "Line 2 should have two numbers");
    CHECK_CONTAINS(error_of([&] { read("0 1\n1 far"); }), "Line 2:");
    CHECK_CONTAINS(error_of([&] { read("0 1\n1 2\n1 3"); }), "time on line 3");
    CHECK_CONTAINS(error_of([&] { read(""); }), "at least two rows");
}

BOOST_FIXTURE_TEST_CASE(a_motor_runs_up_along_its_line, DrivenDisc) {
    scene[motor].profile = Profile::motor;
    scene[motor].speed = -10;
    scene[motor].stall = 5; // a time constant of 1 s
    const Meter meter(scene, 1.5);
    const double left = std::exp(-1.5);
    CHECK_NEAR(meter["motor.omega"], -10 * (1 - left), 1e-6);
    CHECK_NEAR(meter["motor.torque"], -5 * left, 1e-6);
    CHECK_NEAR(meter["motor.power"], 50 * left * (1 - left), 1e-5);
}

BOOST_FIXTURE_TEST_CASE(a_motor_settles_where_its_line_meets_the_load_however_strong_it_is, DrivenDisc) {
    scene[motor].profile = Profile::motor;
    const Ref<Torque> brake = add(Torque{disc, 0});
    for (const double stall : {50.0, 500.0, 900.0, 5e3, 5e5}) {
        scene[motor].stall = stall;
        scene[brake].magnitude = -0.2 * stall;
        const Meter meter(scene, 3);
        CHECK_NEAR(meter["motor.omega"], 8, 1e-6);
        CHECK_NEAR(meter["motor.torque"] / stall, 0.2, 1e-6);
    }
}

BOOST_FIXTURE_TEST_CASE(a_new_motor_is_strong_enough_to_run_up, DrivenDisc) {
    set_property(scene, motor, "profile", static_cast<int>(Profile::motor));
    CHECK_NEAR(Meter(scene, 2)["motor.omega"], 10, 0.1);
    CHECK_CONTAINS(error_of([&] { set_property(scene, motor, "speed", 0.0); }), "free speed cannot be zero");
}

BOOST_FIXTURE_TEST_CASE(a_new_motor_keeps_the_speed_under_its_load, DrivenDisc) {
    add(Torque{disc, -500});
    set_property(scene, motor, "profile", static_cast<int>(Profile::motor));
    CHECK_NEAR(Meter(scene, 3)["motor.omega"], 10, 1e-6);
}

BOOST_AUTO_TEST_CASE(the_segments_of_a_cam_keep_to_a_turn) {
    MotionSegments all{{pi / 2, false, 1}, {pi / 2, true}, {pi / 2, false, 0}, {pi / 2, true}};
    set_span_in_turn(all, 0, radians(200));
    CHECK_NEAR(all[1].span, radians(35), 1e-12);
    CHECK_NEAR(all[2].span, radians(90), 1e-12);
    set_span_in_turn(all, 3, radians(60));
    CHECK_NEAR(all[1].span, radians(10), 1e-12);
    set_span_in_turn(all, 0, radians(300));
    CHECK_NEAR(all[2].span, radians(58), 1e-12);
    split_segment(all, 0);
    CHECK_NEAR(all[0].to, 0.5, 1e-12);
    remove_segment(all, 2);
    CHECK_NEAR(MotionProgram(all).period(), 2 * pi, 1e-12);
    CHECK_CONTAINS(error_of([&] { set_span_in_turn(all, 0, radians(359)); }), "add up to a turn");
}

BOOST_AUTO_TEST_SUITE_END()
