// Ratchets and their pawls against closed forms.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

#include "model/edit/intermittent.h"
#include "model/edit/moving.h"
#include "model/edit/values.h"
#include "model/geometry/saw_teeth.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

constexpr double ratchet_pitch = pi / 6;

/// A wheel of 12 teeth about O at the origin, with an inertia of 0.01, and a pawl on H at (1.5, 0) that touches a
/// tooth.
Builder ratchet_with_pawl(double drag) {
    Builder make;
    const Ref<Ratchet> wheel =
        make.add(Ratchet{.centre = make.pivot({}, "O"), .radius = 1, .teeth = 12, .drag = drag}, "wheel");
    const SawTeeth teeth = saw_teeth_of(make.scene[wheel]);
    make.scene[wheel].angle = teeth.tip_direction({1.5, 0}, teeth.usual_pawl_length(1.5), teeth.root_radius());
    make.scene.object(add_pawl(make.scene, wheel, make.pivot({1.5, 0}, "H"))).name = "pawl";
    return make;
}

/// The pawl is on a rocker, whose angle is swing (cos πt - 1) / 2.
Scene rocked_ratchet(double swing, double drag) {
    Builder make = ratchet_with_pawl(drag);
    const JointRef hinge = named(make.scene, "H");
    make.scene[hinge].fixed = false;
    make.add(Driver{.target = make.link(named(make.scene, "O"), hinge),
                    .profile = Profile::sine,
                    .speed = 0,
                    .amplitude = -swing * pi / 2,
                    .frequency = 0.5},
             "motor");
    return make.scene;
}

/// The rocker takes whole teeth on its way back, and brings them forward.
double ratchet_turn(double swing, double t) {
    const double stroke = std::floor(swing / ratchet_pitch) * ratchet_pitch;
    const double pushed = std::fmod(t, 2) < 1 ? 0 : std::max(stroke + swing * (std::cos(pi * t) - 1) / 2, 0.0);
    return std::floor(t / 2) * stroke + pushed;
}

} // namespace

BOOST_AUTO_TEST_SUITE(ratchets)

BOOST_AUTO_TEST_CASE(each_stroke_brings_the_whole_teeth_that_the_pawl_has_passed) {
    for (const double teeth : {0.9, 1.1, 2.7}) {
        BOOST_TEST_INFO_SCOPE(teeth << " teeth");
        Simulation simulation(rocked_ratchet(teeth * ratchet_pitch, 1));
        const double start = angle(simulation, "wheel");
        for (double t = 0; t < 15; t += 0.19)
            CHECK_NEAR(angle(state_at(simulation, t), "wheel") - start, ratchet_turn(teeth * ratchet_pitch, t), 1e-9);
        BOOST_TEST(simulation.take_notices().empty());
    }
}

BOOST_AUTO_TEST_CASE(its_mirror_image_turns_the_other_way) {
    Scene scene = rocked_ratchet(1.2, 1);
    move_objects(scene, whole_mechanism(scene), Isometry::mirror({}, 1));
    Simulation simulation(scene);
    const double start = angle(simulation, "wheel");
    CHECK_NEAR(angle(state_at(simulation, 3.7), "wheel") - start, -ratchet_turn(1.2, 3.7), 1e-9);
}

BOOST_AUTO_TEST_CASE(the_driver_works_against_the_drag_and_without_any_the_wheel_coasts) {
    constexpr double swing = 2.2 * ratchet_pitch;
    CHECK_NEAR(Meter(rocked_ratchet(swing, 1), 1.5)["motor.torque"], 1, 1e-6);
    CHECK_NEAR(Meter(rocked_ratchet(swing, 1), 1.75)["wheel.alpha"], -swing * pi * pi / 2 * std::cos(pi / 4), 1e-7);
    CHECK_NEAR(Meter(rocked_ratchet(swing, 0), 2.3)["wheel.omega"], swing * pi / 2, 1e-3);
}

BOOST_AUTO_TEST_CASE(a_pawl_on_the_ground_lets_the_wheel_go_on_and_catches_it_at_the_last_tooth) {
    Builder make = ratchet_with_pawl(0);
    // On its own it would turn by 4 (1 - cos t).
    make.add(Torque{.target = named(make.scene, "wheel"), .formula = "0.04 * cos(t)"});
    Meter meter(make.scene);
    const double start = meter["wheel.angle"];
    CHECK_NEAR(meter.go_to(pi)["wheel.angle"] - start, 8, 1e-6);
    CHECK_NEAR(meter["pawl.thrust"], 0, 0);
    CHECK_NEAR(meter.go_to(4)["wheel.angle"] - start, 15 * ratchet_pitch, 1e-9);

    const double root = saw_teeth_of(make.scene[Ref<Ratchet>(named(make.scene, "wheel"))]).root_radius();
    const Vec2 tip = polar(root, start);
    CHECK_NEAR(meter["pawl.thrust"] * cross(tip, unit(tip - Vec2{1.5, 0})), -0.04 * std::cos(4), 1e-9);
}

BOOST_AUTO_TEST_CASE(the_tip_of_a_pawl_lies_on_the_back_of_a_tooth) {
    Scene scene = ratchet_with_pawl(0).scene;
    Ratchet& wheel = scene[Ref<Ratchet>(named(scene, "wheel"))];
    const Pawl& pawl = scene[Ref<Pawl>(named(scene, "pawl"))];
    const double root = saw_teeth_of(wheel).root_radius();
    for (int i = 0; i < 20; ++i) {
        wheel.angle += 0.11;
        const Vec2 tip = pawl_tip(scene, pawl);
        const double teeth = (wheel.angle - angle_of(tip)) / ratchet_pitch;
        CHECK_NEAR(norm(tip), std::lerp(root, 1, teeth - std::floor(teeth)), 1e-8);
        CHECK_NEAR(distance(tip, {1.5, 0}), pawl.length, 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_pawl_that_cannot_catch_is_named) {
    const auto fault_of = [](const char* part, const char* key, double value) {
        Scene scene = ratchet_with_pawl(0).scene;
        return error_of([&] { set_property(scene, named(scene, part), key, value); });
    };
    CHECK_CONTAINS(fault_of("pawl", "length", 0.5), "pawl is too short");
    CHECK_CONTAINS(fault_of("pawl", "length", 1.4), "pawl is too long");
    CHECK_CONTAINS(fault_of("wheel", "radius", 1.6), "outside the teeth of wheel");
}

BOOST_AUTO_TEST_SUITE_END()
