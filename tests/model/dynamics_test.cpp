// Free motion, forces, dragging, and the last lines of defence.
#include "tests/support/checks.h"

#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

Scene floating_machine() {
    Scene scene = FourBar().scene(1, 2);
    scene.settings.damping = 1.1;
    Builder make{scene};
    const JointRef o = named(scene, "O");
    const JointRef q = named(scene, "Q");
    make.scene[o] = {.position = scene.position(o), .mass = 1};
    make.scene[q] = {.position = scene.position(q), .mass = 1};
    const Id frame = make.link(o, q);
    make.scene.get<Driver>(named(scene, "motor"))->relative_to = frame;
    make.add(Force{.target = frame, .formula_x = "10*sin(pi*t/2)", .formula_y = "4*cos(pi*t/2)"});
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(dynamics)

BOOST_AUTO_TEST_CASE(a_damped_mass_under_force_and_gravity_follows_the_closed_form) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    make.scene.settings.damping = 0.5;
    make.add(Force{.target = make.add(Joint{.mass = 2}, "P"), .magnitude = 6});
    Simulation simulation(make.scene);
    run(simulation, make.scene, 2);
    CHECK_NEAR(position(simulation, "P"), (Vec2{3, -9.81} * ((2 - (1 - std::exp(-1.0)) / 0.5) / 0.5)), 2e-5);
}

BOOST_AUTO_TEST_CASE(an_undamped_pendulum_keeps_its_height_for_a_minute) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    make.link(make.pivot({0, 0}), make.joint(polar(1, -0.5), "bob"));
    Simulation simulation(make.scene);
    run(simulation, make.scene, 57);
    double highest = -1;
    while (simulation.time() < 60) {
        simulation.step();
        highest = larger(highest, position(simulation, "bob").y);
    }
    CHECK_NEAR(highest, std::sin(-0.5), 3e-4); // frames miss the very top by up to g (1/120 s)² / 2
}

BOOST_AUTO_TEST_CASE(a_falling_slider_comes_to_rest_on_its_stop) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    const Id guide = make.add(Guide{make.pivot({0, 0}), make.pivot({0, 2})});
    make.add(
        Slider{.joint = make.joint({0, 1}, "S"), .guide = guide, .has_stops = true, .low_stop = 0.25, .high_stop = 2});
    Simulation simulation(make.scene);
    run(simulation, make.scene, 2);
    CHECK_NEAR(position(simulation, "S"), (Vec2{0, 0.25}), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_floating_machine_stays_bounded_also_while_dragged) {
    const Scene scene = floating_machine();
    for (const bool dragged : {false, true}) {
        Simulation simulation(scene);
        Random random(3);
        if (dragged)
            simulation.machine().grab(named(scene, "B"), position(simulation, "B"));
        for (int i = 1; i <= 80; ++i) {
            simulation.machine().aim(random.point(10));
            BOOST_CHECK_LE(run(simulation, scene, i * 0.25), 1e-9 * 4);
            BOOST_CHECK_LE(norm(position(simulation, "O")), 30);
        }
        BOOST_TEST(simulation.take_notices().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_drag_during_play_brings_the_joint_and_throws_nothing) {
    Builder make;
    make.link(make.joint({0, 0}, "A"), make.joint({1, 0}));
    Simulation simulation(make.scene);
    simulation.machine().grab(named(make.scene, "A"), {0, 0});
    simulation.machine().aim({2, 3});
    run(simulation, make.scene, 2);
    CHECK_NEAR(position(simulation, "A"), (Vec2{2, 3}), 1e-3);
    simulation.machine().aim({50, 0});
    run(simulation, make.scene, 2.1);
    const Vec2 released = position(simulation, "A");
    simulation.machine().let_go();
    run(simulation, make.scene, 3);
    CHECK_NEAR(position(simulation, "A"), released, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_paused_drag_converges_on_the_nearest_reachable_place) {
    const FourBar bar;
    const Scene scene = bar.scene(0, 1);
    Machine machine(scene);
    machine.grab(named(scene, "A"), {1, 0});
    Scene posed = scene;
    for (int i = 1; i <= 12; ++i) {
        const double direction = 1.1 * i;
        machine.pull_to(polar(i % 3 == 0 ? 1 : i % 3 == 1 ? 0.3 : 40, direction));
        adopt(posed, machine.pose());
        CHECK_NEAR(posed.position(named(scene, "A")), polar(1, direction), 1e-6);
        CHECK_NEAR(posed.position(named(scene, "B")), bar.rocker_tip(direction), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(wild_drags_neither_stretch_nor_flip) {
    const FourBar bar;
    const Scene scene = bar.scene(0, 1);
    Machine machine(scene);
    Random random(4);
    Scene posed = scene;
    for (int i = 0; i < 200; ++i) {
        const Id part = named(scene, std::array{"A", "B", "coupler", "rocker"}[random.below(4)]);
        machine.grab(part, bounds_of(posed, posed.object(part)).centre());
        machine.pull_to(random.point(std::pow(10, random.between(0, 6))));
        adopt(posed, machine.pose());
        BOOST_CHECK_LE(length_error(scene, posed), 1e-9 * 4);
        CHECK_NEAR(posed.position(named(scene, "B")), bar.rocker_tip(angle_of(posed.position(named(scene, "A")))),
                   1e-8);
    }
}

BOOST_AUTO_TEST_CASE(runaway_motion_resets_and_says_so) {
    Builder make;
    const JointRef joint = make.joint({1, 2}, "P");
    make.link(joint, make.joint({2, 2}));
    make.add(Force{.target = joint, .formula_x = "exp(10*t)"});
    Simulation simulation(make.scene);
    Notices notices;
    while (notices.empty() && simulation.time() < 10) {
        simulation.step();
        notices = simulation.take_notices();
    }
    BOOST_TEST_REQUIRE(notices.size() == 1U);
    CHECK_CONTAINS(text_of(notices[0], make.scene), "reset");
    CHECK_NEAR(position(simulation, "P"), (Vec2{1, 2}), 0);
}

BOOST_AUTO_TEST_CASE(a_formula_without_a_value_is_named_and_does_no_harm) {
    Scene scene = FourBar().scene(0, 1);
    *scene.get<Driver>(named(scene, "motor")) = {
        .target = named(scene, "crank"), .profile = Profile::formula, .formula = "sqrt(1 - t)"};
    Simulation simulation(scene);
    run(simulation, scene, 2);
    CHECK_NEAR(angle(simulation, "crank"), 2.0 / 3, 1e-6);
    CHECK_CONTAINS(text_of(simulation.take_notices().at(0), scene), "formula of motor");
}

BOOST_AUTO_TEST_CASE(two_runs_and_a_copy_agree_to_the_last_bit) {
    const Scene scene = floating_machine();
    Simulation first(scene);
    Simulation second(scene);
    run(first, scene, 2);
    Simulation copy = first;
    for (Simulation* simulation : {&first, &second, &copy})
        run(*simulation, scene, 5);
    BOOST_TEST((first.pose() == second.pose()));
    BOOST_TEST((first.pose() == copy.pose()));
}

BOOST_AUTO_TEST_CASE(an_edit_during_play_carries_on_with_no_jump) {
    Scene scene = FourBar().scene(0, 4);
    Simulation before(scene);
    run(before, scene, 2);
    scene.get<Driver>(named(scene, "motor"))->speed = -1;
    Simulation after(scene, before, false);
    CHECK_NEAR(position(after, "B"), position(before, "B"), 1e-12);
    run(after, scene, 3);
    CHECK_NEAR(angle(after, "crank"), 7.0, 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
