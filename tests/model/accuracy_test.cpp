// Free motion converges as Accuracy rises, and fits its steps to the mechanism by default.
#include "tests/support/checks.h"
#include "tests/support/free_scenes.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

using ErrorOf = std::function<double(const Simulation&)>;

/// The error must be under `usual` at the usual accuracy, and under that over the square of the accuracy from there on,
/// down to what rounding leaves.
void check_convergence(Scene scene, double duration, double usual, const ErrorOf& error_of,
                       std::initializer_list<int> accuracies = {4, 8, 16, 32, 80, 1000}) {
    constexpr double rounding = 1e-7;
    for (const int accuracy : accuracies) {
        scene.settings.substeps = accuracy;
        Simulation simulation(scene);
        const double error = std::abs(error_of(state_at(simulation, duration)));
        BOOST_TEST(error <= std::max(usual * std::pow(4.0 / accuracy, 2), rounding),
                   "at " << accuracy << ": " << error);
        BOOST_TEST(simulation.take_notices().empty());
    }
}

Scene spinning_bar(double speed) {
    Builder make;
    const JointRef pivot = make.pivot({});
    make.rod(pivot, make.add(Joint{.position = {0.05, 0}, .velocity = {0, 0.05 * speed}}), 0.01, "bar");
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(accuracy)

BOOST_AUTO_TEST_CASE(a_bar_that_spins_freely_keeps_its_speed_at_any_accuracy) {
    for (const int accuracy : {4, 80, 1000}) {
        for (const double speed : {100.0, 5000.0}) {
            Scene scene = spinning_bar(speed);
            scene.settings.substeps = accuracy;
            CHECK_NEAR(Meter(scene, 0.04)["bar.omega"], speed, 1e-6 * speed);
        }
    }
}

BOOST_AUTO_TEST_CASE(motion_that_is_slowed_says_so_also_between_frames) {
    const Scene scene = spinning_bar(1e5);
    Simulation simulation(scene);
    state_at(simulation, 0.01);
    CHECK_CONTAINS(text_of(simulation.take_notices().at(0), scene), "slowed down");
}

BOOST_AUTO_TEST_CASE(andrews_squeezer_converges) {
    check_convergence(andrews_squeezer(), 0.03, 2e-4,
                      [](const Simulation& end) { return angle(end, "crank") - andrews_angle; });
}

BOOST_AUTO_TEST_CASE(the_double_four_bar_converges_through_its_flat_poses) {
    // It moves as one pendulum, with an inertia of 3 kg m² and a weight of 3.5 kg at its tips.
    const double exact = follow_angle([](double at, double) { return -3.5 * 9.81 / 3 * std::cos(at); }, pi / 2, -1, 10);
    check_convergence(double_four_bar(), 10, 2e-5,
                      [&](const Simulation& end) { return gap(position(end, "tip 0"), polar(1, exact)); },
                      {4, 8, 16, 32, 80});
}

BOOST_AUTO_TEST_CASE(a_slider_crank_converges_through_its_flat_poses) {
    // Twice its kinetic energy is (1 + 4 sin² θ) θ'².
    const auto acceleration = [](double at, double speed) {
        return -2 * std::sin(2 * at) * speed * speed / (1 + 4 * std::pow(std::sin(at), 2));
    };
    for (const double speed : {-3.0, 5.0, 11.0}) {
        const double exact = follow_angle(acceleration, 1, speed, 1);
        check_convergence(isosceles_slider_crank(speed), 1, 2e-4,
                          [&](const Simulation& end) { return angle(end, "crank") - exact; }, {4, 8, 16, 32, 250});
    }
}

BOOST_AUTO_TEST_CASE(tiny_pendulums_are_followed_by_default) {
    struct Swing {
        double length;
        double start;
        double error;
    };
    for (const Swing swing : {Swing{0.00938, 1.3805, 1e-2}, {0.001, 0, 2e-3}, {0.001, -1.52, 1e-4}}) {
        const double exact = follow_angle([&](double at, double) { return -1.5 * 9.81 / swing.length * std::cos(at); },
                                          swing.start, 0, 2);
        check_convergence(rod_pendulum(swing.length, swing.start), 2, swing.error,
                          [&](const Simulation& end) { return angle(end, "rod") - exact; }, {4, 16});
    }
}

BOOST_AUTO_TEST_CASE(a_force_that_swings_within_a_frame_is_followed) {
    for (const double rate : {377.0, 754.0, 2 * pi * 300}) {
        Builder make;
        make.add(Force{.target = make.joint({}, "P"), .formula_x = "1000*cos(" + exact_text(rate) + "*t)"});
        const double amplitude = 1000 / (rate * rate);
        check_convergence(
            make.scene, 0.33, 1e-2,
            [&](const Simulation& end) { return position(end, "P").x / amplitude - 1 + std::cos(0.33 * rate); },
            {4, 16});
    }
}

BOOST_AUTO_TEST_CASE(a_faint_buzz_does_not_push_and_one_too_fast_to_follow_says_so) {
    const double exact = follow_angle([](double at, double) { return -1.5 * 98.1 * std::cos(at); }, 0, 0, 0.1);
    Builder make{rod_pendulum(0.1, 0)};
    const Ref<Torque> buzz =
        make.add(Torque{.target = named(make.scene, "rod"), .formula = "0.1*cos(2*pi*1920*t)"}, "buzz");
    check_convergence(make.scene, 0.1, 1e-5, [&](const Simulation& end) { return angle(end, "rod") - exact; }, {4});

    make.scene[buzz].formula = "0.1*sin(1e6*t)";
    Simulation simulation(make.scene);
    simulation.step();
    CHECK_CONTAINS(text_of(simulation.take_notices().at(0), make.scene), "formula of buzz changes too fast");
}

BOOST_AUTO_TEST_CASE(a_load_with_jumps_and_kinks_is_followed_without_a_word) {
    // A force of 1 N that turns round at 0.31 s, on 1 kg.
    Builder make;
    make.add(Force{.target = make.joint({}, "P"), .formula_x = "sign(0.31 - t)", .formula_y = "abs(0.31 - t)"});
    const Vec2 exact{0.31 * 0.31 / 2 + 0.31 * 0.69 - 0.69 * 0.69 / 2,
                     std::pow(0.31, 3) / 3 + 0.31 * 0.31 / 2 * 0.69 + std::pow(0.69, 3) / 6};
    check_convergence(make.scene, 1, 2e-5, [&](const Simulation& end) { return gap(position(end, "P"), exact); }, {4});
}

BOOST_AUTO_TEST_CASE(a_blow_on_a_stop_is_located) {
    // The slider lands with the arm level, so the bob goes on at its speed, as a pendulum.
    Builder make;
    make.scene.settings.gravity = earth;
    const Id guide = make.add(Guide{make.pivot({0, 0}), make.pivot({0, 2})});
    const JointRef block = make.joint({0, 1});
    make.add(Slider{.joint = block, .guide = guide, .has_stops = true, .low_stop = 0.5, .high_stop = 2});
    make.link(block, make.joint({1, 1}), "arm");
    const double fall = std::sqrt(2 * 0.5 / 9.81);
    const double exact =
        follow_angle([](double at, double) { return -9.81 * std::cos(at); }, 0, -9.81 * fall, 1 - fall);
    check_convergence(make.scene, 1, 1e-4, [&](const Simulation& end) { return angle(end, "arm") - exact; },
                      {4, 16, 64});
}

BOOST_AUTO_TEST_CASE(a_falling_net_keeps_its_energy_and_its_lengths) {
    const Scene scene = hinged_net(5);
    Simulation simulation(scene);
    BOOST_CHECK_LE(run(simulation, scene, 0.3), 1e-12);
    BOOST_TEST(simulation.machine().degrees_of_freedom() == 8);
    const double at_start = 40 * 0.01 * 9.81 * 0.02;
    CHECK_NEAR(Meter(scene, 0.3)["energy.total"], at_start, 1e-4 * at_start);
}

BOOST_AUTO_TEST_CASE(a_crossed_parallelogram_stays_crossed_in_free_motion) {
    const FourBar bar{4, 1, 4, 1, -1};
    Scene scene = bar.scene(1, 0);
    scene.get<Driver>(named(scene, "motor"))->enabled = false;
    scene.get<Joint>(named(scene, "A"))->velocity = perp(polar(3, 1));
    Simulation simulation(scene);
    for (const double t : {0.4, 1.1, 1.9, 3.0}) {
        simulation.run_to(t);
        // Its corners are those of an isosceles trapezium, so the two diagonals are parallel.
        CHECK_NEAR(cross(position(simulation, "B"), Vec2{4, 0} - position(simulation, "A")), 0, 1e-8);
    }
    BOOST_CHECK_GT(angle(simulation, "crank"), 2 * pi);
}

BOOST_AUTO_TEST_SUITE_END()
