// Flywheels against the textbooks' formula, and against the motion that they give.
#include "tests/support/checks.h"

#include "model/analysis/flywheel.h"
#include "model/edit/flywheels.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A disc of 0.5 kg·m² at 10 rad/s, under a load of 20 + 30 sin θ.
Scene unevenly_loaded_disc() {
    Builder make;
    const Id disc = make.add(Gear{.centre = make.pivot({}), .radius = 1, .bulk = {1}}, "disc");
    make.drive(disc, 10, "motor");
    make.add(Torque{.target = disc, .formula = "-20 - 30*sin(disc.angle)"});
    return make.scene;
}

ShaftCycle shaft_cycle_of(const Scene& scene) {
    return shaft_cycle(scene, make_sweep(scene)).value();
}

} // namespace

BOOST_AUTO_TEST_SUITE(flywheels)

BOOST_AUTO_TEST_CASE(a_sine_of_torque_swings_the_energy_by_twice_its_amplitude) {
    const ShaftCycle cycle = shaft_cycle_of(unevenly_loaded_disc());
    CHECK_NEAR(cycle.mean_torque, 20, 1e-9);
    CHECK_NEAR(cycle.own_inertia(), 0.5, 1e-9);
    // Trapezoids of a degree are short by a twelfth of its square.
    CHECK_NEAR(cycle.energy_swing(), 60, 60 * 3e-5);
    CHECK_NEAR(cycle.flywheel_for(0.05), 60 / (0.05 * 100) - 0.5, 12 * 3e-5);
}

BOOST_AUTO_TEST_CASE(a_second_flywheel_replaces_the_first) {
    Scene scene = unevenly_loaded_disc();
    const double wanted = shaft_cycle_of(scene).flywheel_for(0.05);
    const Ref<Pulley> first = fit_flywheel(scene, named(scene, "motor"), 3);
    CHECK_NEAR(shaft_cycle_of(scene).flywheel_for(0.05), wanted, 1e-9);
    BOOST_TEST((fit_flywheel(scene, named(scene, "motor"), wanted) == first));
    CHECK_NEAR(Meter(scene)["energy.kinetic"], (wanted + 0.5) * 100 / 2, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_heavy_piston_under_a_steady_torque_keeps_the_ripple_that_was_asked_for) {
    Builder make{SliderCrank().scene(0, 10)};
    make.scene.get<Joint>(named(make.scene, "B"))->mass = 2;
    make.add(Force{.target = named(make.scene, "slider"), .magnitude = 100, .on_working_stroke = true});
    const ShaftCycle cycle = shaft_cycle_of(make.scene);
    CHECK_NEAR(cycle.mean_torque, 100 * 2 / (2 * pi), 1e-2);
    fit_flywheel(make.scene, cycle.driver, cycle.flywheel_for(0.2));
    make.scene[cycle.driver].enabled = false;
    make.add(Torque{named(make.scene, "crank"), 100 / pi});

    // It is started again until it runs about the same speed.
    Vec2& start = make.scene.get<Joint>(named(make.scene, "A"))->velocity;
    start = {0, 10};
    Range speeds;
    for (int run = 0; run < 4; ++run) {
        Meter meter(make.scene);
        speeds = {infinity, 0};
        for (int i = 0; i < 140; ++i) {
            const double speed = meter.go_to(i * 0.005)["crank.omega"];
            speeds = {std::min(speeds.low, speed), std::max(speeds.high, speed)};
        }
        start = start * (20 / (speeds.low + speeds.high));
    }
    CHECK_NEAR(speeds.high, 11, 3e-3);
    CHECK_NEAR(speeds.low, 9, 3e-3);
}

BOOST_AUTO_TEST_CASE(a_motors_ripple_is_measured_once_it_has_run_up) {
    Scene scene = unevenly_loaded_disc();
    fit_flywheel(scene, named(scene, "motor"), 11.5);
    Driver& motor = *scene.get<Driver>(named(scene, "motor"));
    motor.profile = Profile::motor;
    motor.speed = 11;
    motor.stall = 220; // 20 N·m at 10 rad/s, and 20 more for each rad/s less
    const Sweep sweep = make_sweep(scene);
    const SpeedRipple speed = speed_ripple(scene, sweep).value();
    CHECK_NEAR(speed.mean, 10, 0.01);
    CHECK_NEAR(speed.ripple, 2 * 30 / std::hypot(12 * 10, 20) / 10, 2e-4);
    CHECK_NEAR(shaft_cycle(scene, sweep).value().flywheel_for(0.05), 11.5, 0.03);
}

BOOST_AUTO_TEST_CASE(an_even_load_needs_none_and_a_sliding_driver_can_have_none) {
    Scene scene = unevenly_loaded_disc();
    scene.objects().back().as<Torque>()->formula.clear();
    BOOST_TEST(!shaft_cycle_of(scene).is_uneven());
    BOOST_TEST(shaft_cycle_of(scene).flywheel_for(0.01) == 0);

    Scene sliding = SliderCrank().scene(1, 0.01);
    const Ref<Driver> driver = named(sliding, "motor");
    sliding[driver].target = named(sliding, "slider");
    BOOST_TEST(!shaft_cycle(sliding, make_sweep(sliding, 1)));
    CHECK_CONTAINS(error_of([&] { fit_flywheel(sliding, driver, 1); }), "about a pivot");
}

BOOST_AUTO_TEST_CASE(a_ripple_is_typed_as_a_number_a_fraction_or_a_percentage) {
    for (const char* typed : {"0.05", "1/20", "5%", "５％"})
        CHECK_NEAR(parse_ripple(typed), 0.05, 1e-15);
    for (const char* typed : {"", "0", "-0.1", "5", "much"})
        CHECK_CONTAINS(error_of([&] { parse_ripple(typed); }), "between 0 and 1");
}

BOOST_AUTO_TEST_SUITE_END()
