// Springs and dampers of any stiffness, and on joints that weigh nothing. Steps are counted, never timed.
#include "tests/support/checks.h"
#include "tests/support/free_scenes.h"
#include "tests/support/meter.h"

#include "model/solver/island.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A bob "A" of 10 g at `place`, on a spring "S" of 0.1 m from the origin.
Scene hung_bob(Vec2 place, double stiffness, double damping) {
    Builder make;
    make.scene.settings.gravity = earth;
    const JointRef pivot = make.pivot({});
    make.add(Spring{pivot, make.add(Joint{.position = place, .mass = 0.01}, "A"), 0.1, stiffness, damping}, "S");
    return make.scene;
}

/// Runs it, and checks that this took few factorisations and brought no notice.
Simulation run_quickly(const Scene& scene, double seconds) {
    Simulation simulation(scene);
    simulation.run_to(seconds);
    BOOST_CHECK_LE(simulation.machine().islands().at(0).system().factorisations(), 5000 * seconds);
    BOOST_TEST(simulation.take_notices().empty());
    return simulation;
}

/// A bob "A" of 100 g, 0.2 m below the origin, and a weightless joint at `middle` that hangs on a spring of 50 N/m.
struct HungTwice {
    Builder make;
    JointRef joint;
    JointRef bob;

    explicit HungTwice(Vec2 middle)
        : joint(make.add(Joint{middle}, "M")), bob(make.add(Joint{.position = {0, -0.2}, .mass = 0.1}, "A")) {
        make.scene.settings.gravity = earth;
        make.add(Spring{make.pivot({}), joint, 0.1, 50});
    }
};

/// How far a bob of 100 g has sunk that is let go on a slack spring.
double sag_after(double t, double stiffness) {
    return 0.981 / stiffness * (1 - std::cos(std::sqrt(stiffness / 0.1) * t));
}

} // namespace

BOOST_AUTO_TEST_SUITE(stiff_springs)

BOOST_AUTO_TEST_CASE(a_heavy_damper_creeps) {
    for (const double damping : {1e3, 1e5, 1e12}) {
        const double creep = (0.00981 - 0.001) * -std::expm1(-10 / damping);
        const Simulation end = run_quickly(hung_bob({0, -0.101}, 10, damping), 1);
        CHECK_NEAR(position(end, "A").y, -0.101 - creep, 1e-4 * creep + 1e-13);
    }
}

BOOST_AUTO_TEST_CASE(a_very_stiff_spring_sags_by_its_load) {
    for (const double stiffness : {1e6, 1e8, 1e12})
        CHECK_NEAR(position(run_quickly(hung_bob({0, -0.1}, stiffness, 0), 2), "A").y, -0.1 - 0.0981 / stiffness,
                   1e-15);
}

BOOST_AUTO_TEST_CASE(a_very_stiff_spring_or_damper_swings_like_a_link) {
    const double exact = follow_angle([](double at, double) { return -98.1 * std::cos(at); }, 0, 0, 2);
    for (const auto& [stiffness, damping] : {std::pair(1e9, 0.0), {1e12, 1e12}, {0, 1e9}}) {
        Scene scene = hung_bob({0.1, 0}, stiffness, damping);
        CHECK_NEAR(position(run_quickly(scene, 2), "A"), polar(0.1, exact), 4e-4);
        scene.settings.substeps = 40;
        Simulation careful(scene);
        careful.run_to(2);
        CHECK_NEAR(position(careful, "A"), polar(0.1, exact), 4e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_vibration_too_fast_to_follow_is_damped_out_with_a_notice) {
    const Scene scene = hung_bob({0, -0.12}, 1e9, 0);
    Simulation simulation(scene);
    simulation.run_to(0.1);
    CHECK_NEAR(position(simulation, "A"), (Vec2{0, -0.1 - 0.0981 / 1e9}), 1e-12);
    CHECK_CONTAINS(text_of(simulation.take_notices().at(0), scene), "S vibrated too fast");
}

BOOST_AUTO_TEST_CASE(a_wide_vibration_that_whirls_a_lever_is_damped_out_too) {
    for (const double stiffness : {1e7, 1e9, 1e12}) {
        for (const int accuracy : {4, 64}) {
            Builder make;
            make.scene.settings.substeps = accuracy;
            const JointRef tip = make.add(Joint{polar(0.081, -0.47)});
            make.rod(make.pivot({}), tip, 0.01);
            make.add(Spring{make.pivot({0.08, 0.052}), tip, 0.052, stiffness});
            Meter meter(make.scene);
            const double stored = meter["energy.total"];
            for (const double t : {1.0 / 60, 0.1})
                BOOST_CHECK_LE(meter.go_to(t)["energy.total"], 1e-9 * stored);
        }
    }
}

BOOST_AUTO_TEST_CASE(springs_on_a_weightless_joint_act_in_series) {
    for (const Vec2 middle : {Vec2{0, -0.1}, {0, -0.14}}) {
        HungTwice hung(middle);
        hung.make.add(Spring{hung.joint, hung.bob, 0.1, 50});
        const Simulation end = run_quickly(hung.make.scene, 1);
        CHECK_NEAR(position(end, "A").y, -0.2 - sag_after(1, 25), 1e-4);
        CHECK_NEAR(position(end, "M"), position(end, "A") * 0.5, 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_weightless_joint_is_measured_like_any_other) {
    HungTwice hung({0, -0.1});
    hung.make.add(Spring{hung.joint, hung.bob, 0.1, 50});
    const Meter meter(hung.make.scene, 0.5);
    const double rate = std::sqrt(250.0);
    CHECK_NEAR(meter["M.vy"], -9.81 / rate * std::sin(0.5 * rate) / 2, 1e-3);
    CHECK_NEAR(meter["A.ay"], -9.81 * std::cos(0.5 * rate), 1e-2);
    CHECK_NEAR(meter["M.ay"], -9.81 * std::cos(0.5 * rate) / 2, 1e-2);
}

BOOST_AUTO_TEST_CASE(a_weightless_link_hands_a_spring_on) {
    HungTwice hung({0, -0.1});
    hung.make.link(hung.joint, hung.bob);
    CHECK_NEAR(position(run_quickly(hung.make.scene, 1), "A").y, -0.2 - sag_after(1, 50), 1e-4);
}

BOOST_AUTO_TEST_CASE(a_spring_and_a_damper_in_series_settle_to_a_steady_creep) {
    HungTwice hung({0, -0.1});
    hung.make.add(Spring{hung.joint, hung.bob, 0.1, 0, 5});
    const double speed = 0.981 / 5;
    CHECK_NEAR(position(run_quickly(hung.make.scene, 5), "A").y, -0.2 - 0.981 / 50 - speed * (5 - 0.1 / 5), 1e-7);
}

BOOST_AUTO_TEST_CASE(what_a_weightless_joint_loses_in_snapping_through_stays_lost) {
    // A block on a rail pushes a weightless slider past a spring that presses down on the rail.
    Builder make;
    const Id rail = make.add(Guide{make.pivot({-1, 0}), make.pivot({1, 0})});
    const JointRef toggle = make.add(Joint{{-0.04, 0}}, "T");
    const JointRef block = make.add(Joint{.position = {-0.3, 0}, .mass = 0.1, .velocity = {2, 0}});
    for (const JointRef joint : {toggle, block})
        make.add(Slider{joint, rail});
    make.add(Spring{make.pivot({0, 0.03}), toggle, 0.05, 200});
    make.add(Spring{block, toggle, 0.26, 40});
    Meter meter(make.scene);
    double least = meter["energy.total"];
    double gain = 0;
    double farthest = -1;
    for (int frame = 1; frame <= 30; ++frame) {
        gain = larger(gain, meter.go_to(frame / 60.0)["energy.total"] - least);
        least = smaller(least, meter["energy.total"]);
        farthest = larger(farthest, meter["T.x"]);
    }
    BOOST_CHECK_GT(farthest, 0.03);
    BOOST_CHECK_LT(least, 0.19);
    BOOST_CHECK_LE(gain, 1e-4);
}

BOOST_AUTO_TEST_CASE(a_stiff_spring_can_be_dragged) {
    const Scene scene = hung_bob({0, -0.1}, 1e9, 0);
    Simulation simulation(scene);
    simulation.machine().grab(named(scene, "A"), {0, -0.1});
    simulation.machine().aim(polar(0.1, -0.5));
    simulation.run_to(1);
    CHECK_NEAR(position(simulation, "A"), polar(0.1, -0.5), 5e-3);
    CHECK_NEAR(norm(position(simulation, "A")), 0.1, 1e-6);
}

BOOST_AUTO_TEST_SUITE_END()
