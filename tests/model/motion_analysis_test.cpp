// Velocities, accelerations, masses and springs against closed forms.
#include "tests/support/checks.h"
#include "tests/support/free_scenes.h"
#include "tests/support/meter.h"

#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(motion_analysis)

BOOST_AUTO_TEST_CASE(a_slider_crank_has_its_closed_forms_at_any_size_and_speed_from_time_zero) {
    Random random(11);
    for (int trial = 0; trial < 12; ++trial) {
        const double r = std::pow(10, random.between(-3, 1.5));
        const SliderCrank shape{r, r * random.between(1.8, 4), r * random.between(-0.5, 0.5)};
        const double start = random.between(-pi, pi);
        const double omega0 = random.between(-300, 300) / (trial % 2 == 0 ? 1 : 100);
        const double alpha = trial % 3 == 0 ? 0 : random.between(-5, 5);
        Scene scene = shape.scene(start, omega0);
        scene.get<Driver>(named(scene, "motor"))->profile = Profile::ramp;
        scene.get<Driver>(named(scene, "motor"))->acceleration = alpha;
        Meter meter(scene);
        for (const double t : {0.0, 0.013, 0.25, 0.71}) {
            const double omega = omega0 + alpha * t;
            const Vec2 e = polar(1, start + omega0 * t + alpha * t * t / 2);
            // The loop closes in y with r sin θ + l sin φ = offset.
            const Vec2 f = polar(1, std::asin((shape.offset - r * e.y) / shape.rod));
            const double rod_omega = -r * e.x * omega / (shape.rod * f.x);
            const double rod_alpha =
                (r * (e.y * omega * omega - e.x * alpha) / shape.rod + f.y * rod_omega * rod_omega) / f.x;
            const double v = -r * e.y * omega - shape.rod * f.y * rod_omega;
            const double a =
                -r * (e.x * omega * omega + e.y * alpha) - shape.rod * (f.x * rod_omega * rod_omega + f.y * rod_alpha);
            const double rate = omega * omega + std::abs(alpha);
            meter.go_to(t);
            CHECK_NEAR(meter.vector("B.v"), (Vec2{v, 0}), 1e-9 * r * std::abs(omega));
            CHECK_NEAR(meter.vector("B.a"), (Vec2{a, 0}), 1e-9 * r * rate);
            CHECK_NEAR(meter["slider.a"], a, 1e-9 * r * rate);
            CHECK_NEAR(meter["rod.omega"], rod_omega, 1e-9 * std::abs(omega));
            CHECK_NEAR(meter["rod.alpha"], rod_alpha, 1e-9 * rate);
            CHECK_NEAR(meter["crank.alpha"], alpha, 1e-9 * rate);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_slotted_arm_has_its_coriolis_acceleration) {
    // The crank's pin slides along an arm pivoted 2 below the crank's centre.
    Builder make;
    const JointRef a = make.joint({1, 0});
    make.drive(make.link(make.pivot({}), a), 3);
    const JointRef q = make.pivot({0, -2});
    make.add(Slider{a, make.link(q, make.joint({2, 2}), "arm")}, "sleeve");
    Meter meter(make.scene);
    for (const double t : {0.0, 0.4, 1.1, 1.6}) {
        const double s = std::sin(3 * t);
        const double square = 5 + 4 * s;
        meter.go_to(t);
        CHECK_NEAR(meter["arm.omega"], 3 * (1 + 2 * s) / square, 1e-9);
        CHECK_NEAR(meter["arm.alpha"], 9 * 6 * std::cos(3 * t) / (square * square), 1e-8);
        CHECK_NEAR(meter["sleeve.a"], -9 * (2 * s * square + 4 * (1 - s * s)) / std::pow(square, 1.5), 1e-8);
    }
}

BOOST_AUTO_TEST_CASE(sine_and_formula_speeds_are_differentiated) {
    for (const double rate : {0.7, 40.0, 2000.0}) {
        Scene scene = planetary(1, 1);
        Driver& driver = *scene.get<Driver>(named(scene, "motor"));
        driver.amplitude = 2;
        driver.frequency = rate / (2 * pi);
        driver.phase = 0.3;
        driver.formula = "1+2*sin(" + std::to_string(rate) + "*t+0.3)";
        for (const Profile profile : {Profile::sine, Profile::formula}) {
            driver.profile = profile;
            for (const double t : {0.0, 0.37})
                CHECK_NEAR(Meter(scene, t)["carrier.alpha"], 2 * rate * std::cos(rate * t + 0.3) / 3.5, 1e-8 * rate);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_uniform_plate_has_the_centre_and_inertia_of_its_shape) {
    Builder make;
    std::vector<JointRef> corners;
    for (const Vec2 corner : {Vec2{0, 0}, {4, 0}, {1, 1}, {4, 3}, {0, 3}})
        corners.push_back(make.add(Joint{Frame{{5, 6}, 0.7}.to_world(corner)}));
    const Bulk bulk = resolved_bulk(make.scene, make.scene.object(make.add(Plate{corners, {6}})));
    CHECK_NEAR(bulk.centre, (Vec2{2, 1.5}), 1e-12);
    CHECK_NEAR(bulk.inertia, 6 * (16 + 9) / 12.0, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_compound_pendulum_starts_as_its_inertia_says) {
    for (const bool is_plate : {false, true}) {
        Builder make;
        make.scene.settings.gravity = {0, -9.81};
        const Bulk bulk{2, false, {0.3, 0.4}, 0.7};
        const JointRef o = make.pivot({}, "O");
        const JointRef a = make.add(Joint{polar(1, 0.2)});
        if (is_plate)
            make.add(Plate{{o, a, make.add(Joint{{-1, 2}})}, bulk}, "body");
        else
            make.add(Link{.a = o, .b = a, .length = 1, .bulk = bulk}, "body");
        const Vec2 centre = rotated(bulk.centre, 0.2);
        const double alpha = -2 * 9.81 * centre.x / (0.7 + 2 * 0.25);
        const Meter meter(make.scene);
        CHECK_NEAR(meter["body.alpha"], alpha, 1e-9);
        CHECK_NEAR(meter.vector("O.f"), (perp(centre) * alpha + Vec2{0, 9.81}) * 2, 1e-9);
        CHECK_NEAR(meter["energy.potential"], 2 * 9.81 * centre.y, 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_spring_has_its_period_and_its_damper_its_decay) {
    for (const double stiffness : {20.0, 2e3, 2e7}) {
        for (const double ratio : {0.0, 0.05}) {
            const double natural = std::sqrt(stiffness / 2);
            Builder make;
            make.add(Spring{make.pivot({}), make.add(Joint{.position = {1.1, 0}, .mass = 2}, "P"), 1, stiffness,
                            2 * ratio * natural * 2},
                     "spring");
            const double period = 2 * pi / (natural * std::sqrt(1 - ratio * ratio));
            Meter meter(make.scene);
            CHECK_NEAR(meter["spring.tension"], 0.1 * stiffness, 1e-12 * stiffness);
            const double amplitude = 0.1 * std::exp(-ratio * natural * 5 * period);
            meter.go_to(5 * period);
            CHECK_NEAR(meter["P.x"], 1 + amplitude, 1e-3 * amplitude);
            // The velocity is zero after whole periods, so what is left of it measures the period's error.
            CHECK_NEAR(meter["P.vx"] / (natural * amplitude) / (2 * pi * 5), 0, 1e-4);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_joints_start_velocity_sets_the_whole_linkage_going) {
    Scene scene = FourBar().scene(1, 0);
    scene.get<Driver>(named(scene, "motor"))->enabled = false;
    scene.get<Joint>(named(scene, "A"))->velocity = perp(polar(2, 1));
    CHECK_NEAR(Meter(scene)["crank.omega"], 2, 1e-9);
}

BOOST_AUTO_TEST_CASE(the_iftomm_double_four_bar_arrives_with_its_energy) {
    Builder make{double_four_bar()};
    for (const int substeps : {4, 16}) {
        make.scene.settings.substeps = substeps;
        Meter meter(make.scene);
        double drift = 0;
        for (int frame = 0; frame <= 600; ++frame)
            drift = larger(drift, std::abs(meter.go_to(frame / 60.0)["energy.total"] - (1.5 + 3.5 * 9.81)));
        BOOST_TEST_MESSAGE("off by " << gap(meter.vector("tip 0."), {0.328458, 0.944519}) << " m and " << drift
                                     << " J");
        BOOST_CHECK_LE(drift, 1e-4);
        CHECK_NEAR(meter.vector("tip 0."), (Vec2{0.328458, 0.944519}), 1e-5);
    }
}

BOOST_AUTO_TEST_CASE(a_small_fast_pendulum_keeps_its_energy_for_a_minute) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    make.rod(make.pivot({}), make.add(Joint{{0.1, 0}}), 1);
    CHECK_NEAR(Meter(make.scene, 60)["energy.total"], 0, 1e-3 * 9.81 * 0.05);
}

BOOST_AUTO_TEST_SUITE_END()
