// Geneva wheels against closed forms.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

#include "model/edit/intermittent.h"
#include "model/edit/moving.h"
#include "model/edit/values.h"
#include "model/geometry/geneva_shape.h"
#include "model/geometry/polygons.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The crank is about O at the origin and starts pointing away from the wheel, which is about Q at (1, 0).
Builder geneva_drive(int slots, double speed) {
    Builder make;
    const JointRef axle = make.pivot({}, "O");
    make.drive(make.link(axle, make.joint({-0.2, 0}), "crank"), speed, "motor");
    const Id wheel = add_geneva(make.scene, axle, make.pivot({1, 0}, "Q"));
    make.scene.object(wheel).name = "wheel";
    set_property(make.scene, wheel, "slots", slots);
    return make;
}

/// How far the wheel has turned, once the crank has turned so far from pointing away.
double geneva_turn(int slots, double crank) {
    const double turns = std::floor(crank / (2 * pi));
    const double off_line = crank - 2 * pi * turns - pi;
    const double ratio = std::sin(pi / slots);
    const double swing = std::abs(off_line) < pi / 2 - pi / slots
                             ? std::atan2(ratio * std::sin(off_line), 1 - ratio * std::cos(off_line))
                             : std::copysign(pi / slots, off_line);
    return -(2 * turns + 1) * pi / slots - swing;
}

} // namespace

BOOST_AUTO_TEST_SUITE(geneva_wheels)

BOOST_AUTO_TEST_CASE(a_wheel_steps_and_rests_either_way_with_any_number_of_slots) {
    for (int slots = 3; slots <= 12; ++slots) {
        for (const double speed : {7.0, slots == 3 ? -300.0 : -7.0}) {
            BOOST_TEST_INFO_SCOPE(slots << " slots at " << speed);
            Simulation simulation(geneva_drive(slots, speed).scene);
            const double start = angle(simulation, "wheel");
            for (double turn = 0.1; turn < 13; turn += 0.37)
                CHECK_NEAR(angle(state_at(simulation, turn / std::abs(speed)), "wheel") - start,
                           geneva_turn(slots, std::copysign(turn, speed)), 1e-9);
            BOOST_TEST(simulation.take_notices().empty());
            BOOST_TEST(simulation.degrees_of_freedom() == 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_peak_ratios_and_the_acceleration_at_entry_are_the_textbook_ones) {
    CHECK_NEAR(Meter(geneva_drive(4, pi).scene, 1)["wheel.omega"] / pi, -(1 + std::sqrt(2.0)), 1e-9);
    CHECK_NEAR(Meter(geneva_drive(6, pi).scene, 1)["wheel.omega"] / pi, -1, 1e-9);
    Meter meter(geneva_drive(6, 1).scene);
    CHECK_NEAR(meter.go_to(2 * pi / 3 - 1e-6)["wheel.alpha"], 0, 1e-9);
    CHECK_NEAR(meter.go_to(2 * pi / 3 + 1e-6)["wheel.alpha"], -std::tan(pi / 6), 1e-5);
}

BOOST_AUTO_TEST_CASE(a_load_is_borne_by_the_disc_and_then_by_the_pin) {
    Builder make = geneva_drive(6, pi);
    make.add(Torque{.target = named(make.scene, "wheel"), .magnitude = 3});
    Meter meter(make.scene, 0.2);
    CHECK_NEAR(meter["wheel.locking"], -3, 1e-8);
    CHECK_NEAR(meter["wheel.pin"], 0, 0);
    CHECK_NEAR(meter["motor.torque"], 0, 1e-8);
    meter.go_to(1); // the pin is halfway between the axles
    CHECK_NEAR(meter["wheel.locking"], 0, 0);
    CHECK_NEAR(meter["wheel.pin"], -6, 1e-8);
    CHECK_NEAR(meter["motor.torque"], 3, 1e-8);
}

BOOST_AUTO_TEST_CASE(on_a_carrier_it_steps_against_that) {
    Builder make = geneva_drive(5, 4);
    const JointRef centre = named(make.scene, "Q");
    make.scene[centre].fixed = false;
    make.drive(make.link(named(make.scene, "O"), centre), -1.5);
    Simulation simulation(make.scene);
    const double start = angle(simulation, "wheel");
    for (double t = 0; t < 4; t += 0.07)
        CHECK_NEAR(angle(state_at(simulation, t), "wheel") - start, geneva_turn(5, 5.5 * t) - 1.5 * t, 1e-9);

    const double off_line = 5.5 * 0.5 - pi;
    const double ratio = std::sin(pi / 5);
    const double squared_reach = 1 - 2 * ratio * std::cos(off_line) + ratio * ratio;
    CHECK_NEAR(Meter(make.scene, 0.5)["wheel.alpha"],
               5.5 * 5.5 * ratio * (1 - ratio * ratio) * std::sin(off_line) / (squared_reach * squared_reach), 1e-7);
    CHECK_NEAR(Meter(make.scene, 1)["wheel.alpha"], 0, 1e-7);
}

BOOST_AUTO_TEST_CASE(a_crank_that_coasts_gets_back_the_energy_that_it_gave_the_wheel) {
    Builder make = geneva_drive(4, 1);
    make.scene[Ref<Driver>(named(make.scene, "motor"))].enabled = false;
    make.scene[make.scene[Ref<Link>(named(make.scene, "crank"))].b].velocity = {0, -1};
    Meter meter(make.scene);
    const double start = meter["wheel.angle"];
    CHECK_NEAR(meter.go_to(1.3)["crank.omega"], 5, 1e-3);
    CHECK_NEAR(meter["wheel.angle"] - start, -pi / 2, 1e-9);
}

BOOST_AUTO_TEST_CASE(it_still_fits_after_a_centre_is_moved_or_it_is_mirrored) {
    Scene scene = geneva_drive(4, 1).scene;
    set_property(scene, named(scene, "wheel"), "phase", 3.0); // the pin is in a slot
    set_property(scene, named(scene, "Q"), "x", 2.5);
    CHECK_NEAR(scene.position(named(scene, "Q")), (Vec2{2.5, 0}), 0);
    Scene image = scene;
    move_objects(image, whole_mechanism(image), Isometry::mirror({}, 0.4));
    for (const auto& [drive, sense] : {std::pair(scene, 1.0), std::pair(image, -1.0)}) {
        Simulation simulation(drive);
        const double start = angle(simulation, "wheel");
        for (const double t : {0.2, 2.0, 6.0})
            CHECK_NEAR(angle(state_at(simulation, t), "wheel") - start,
                       sense * (geneva_turn(4, 3 + t) - geneva_turn(4, 3)), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(neither_the_pin_nor_the_disc_ever_cuts_into_the_wheel) {
    for (int slots = 3; slots <= 12; ++slots) {
        const GenevaShape shape{slots};
        const std::vector<Vec2> wheel = shape.wheel_outline(0.002);
        int overlaps = 0;
        for (double crank = -1.6; crank < 1.6; crank += 0.1) {
            const Frame seen = Frame{{1, 0}, shape.slot_direction({-1, 0}, crank)}.inverse() * Frame{{}, crank};
            std::vector<Vec2> edge = shape.disc_outline(0.002);
            for (int i = 0; i < 12; ++i)
                edge.push_back(Vec2{shape.crank_radius(), 0} + polar(shape.pin_radius(), i * pi / 6));
            for (const Vec2 point : placed(edge, seen))
                overlaps += norm(point) < shape.wheel_radius() && polygon_contains(wheel, point) ? 1 : 0;
        }
        BOOST_TEST(overlaps == 0, slots << " slots");
    }
}

BOOST_AUTO_TEST_CASE(axles_in_one_place_and_too_many_slots_are_refused) {
    Scene scene = geneva_drive(4, 1).scene;
    CHECK_CONTAINS(error_of([&] { set_property(scene, named(scene, "wheel"), "slots", 13); }), "12");
    scene[JointRef(named(scene, "Q"))].position = {};
    const Notices notices = Simulation(scene).take_notices();
    BOOST_TEST_REQUIRE(notices.size() == 1U);
    BOOST_TEST((notices[0].kind == Notice::Kind::unworkable && notices[0].parts.size() == 2));
}

BOOST_AUTO_TEST_SUITE_END()
