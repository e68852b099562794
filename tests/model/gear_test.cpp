// Ratios and directions of gears, trains and racks.
#include "tests/support/checks.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A sun of 24 teeth and a ring of 60, with planets of 18 on a carrier plate.
Scene planetary(int planets, const std::string& held, const std::string& driven) {
    Builder make;
    const JointRef centre = make.pivot({0, 0});
    const auto sun = make.gear(centre, 24, 2, "sun");
    const auto ring = make.gear(centre, 60, 2, "ring");
    Plate carrier{{centre, make.joint({10, 0})}};
    for (int i = 0; i < planets; ++i) {
        carrier.joints.push_back(make.joint(polar(42, 1 + 2 * pi * i / planets)));
        const auto planet = make.gear(carrier.joints.back(), 18, 2);
        make.add(GearMesh{sun, planet});
        make.add(GearMesh{planet, ring, true});
    }
    make.add(carrier, "carrier");
    if (held == "carrier")
        make.scene[carrier.joints[1]].fixed = true;
    else
        make.scene.get<Gear>(named(make.scene, held))->held = true;
    make.drive(named(make.scene, driven), 3);
    return make.scene;
}

double turn_after(const Scene& scene, std::string_view part, double seconds) {
    Simulation simulation(scene);
    BOOST_TEST(simulation.machine().degrees_of_freedom() == 1);
    BOOST_CHECK_LE(run(simulation, scene, seconds), 1e-9 * 100);
    BOOST_TEST(simulation.take_notices().empty());
    return angle(simulation, part);
}

} // namespace

BOOST_AUTO_TEST_SUITE(gears)

BOOST_AUTO_TEST_CASE(outside_they_turn_against_each_other_and_inside_alike) {
    for (const bool inside : {false, true}) {
        Builder make;
        const auto pinion = make.gear(make.pivot({0, 0}), 15, 2);
        make.add(GearMesh{pinion, make.gear(make.pivot({inside ? 25.0 : 55.0, 0}), 40, 2, "wheel"), inside});
        make.drive(pinion, 4);
        CHECK_NEAR(turn_after(make.scene, "wheel", 5), (inside ? 20.0 : -20.0) * 15 / 40, 1e-10);
    }
}

BOOST_AUTO_TEST_CASE(planetary_trains_follow_willis_with_any_number_of_planets) {
    for (const int planets : {1, 2, 3, 6}) {
        CHECK_NEAR(turn_after(planetary(planets, "ring", "sun"), "carrier", 10), 30.0 * 24 / 84, 1e-9);
        CHECK_NEAR(turn_after(planetary(planets, "sun", "ring"), "carrier", 10), 30.0 * 60 / 84, 1e-9);
        CHECK_NEAR(turn_after(planetary(planets, "ring", "carrier"), "sun", 10), 30.0 * 84 / 24, 1e-9);
        CHECK_NEAR(turn_after(planetary(planets, "carrier", "sun"), "ring", 10), -30.0 * 24 / 60, 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(fastened_gears_make_a_compound_train_that_turns_a_link) {
    Builder make;
    const JointRef middle = make.pivot({40, 0});
    const JointRef last = make.pivot({100, 0});
    const auto first = make.gear(make.pivot({0, 0}), 10, 2);
    const auto large = make.gear(middle, 30, 2);
    const auto small = make.gear(middle, 12, 2);
    const auto wheel = make.gear(last, 48, 2);
    make.scene[small].fastened_to = large;
    make.scene[wheel].fastened_to = make.link(last, make.joint({130, 0}), "hand");
    make.add(GearMesh{first, large});
    make.add(GearMesh{small, wheel});
    make.drive(first, 24);
    CHECK_NEAR(turn_after(make.scene, "hand", 5), 120.0 / 12, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_pin_on_a_planet_of_half_the_ring_draws_a_straight_line) {
    Builder make;
    const JointRef centre = make.pivot({0, 0});
    const JointRef axle = make.joint({20, 0});
    const auto ring = make.gear(centre, 40, 2);
    const auto planet = make.gear(axle, 20, 2);
    make.scene[ring].held = true;
    const JointRef pin = make.joint({40, 0}, "pin");
    make.scene[planet].pins = {pin};
    make.add(GearMesh{planet, ring, true});
    make.drive(make.link(centre, axle), 2);
    Simulation simulation(make.scene);
    run(simulation, make.scene, 4);
    CHECK_NEAR(position(simulation, "pin"), (Vec2{40 * std::cos(8), 0}), 1e-8);
}

BOOST_AUTO_TEST_CASE(a_rack_rolls_on_either_side_and_turns_back_at_its_ends) {
    for (const double side : {1.0, -1.0}) {
        Builder make;
        const auto pinion = make.gear(make.pivot({0, 10 * side}), 10, 2);
        const Id guide = make.add(Guide{make.pivot({-50, 0}), make.pivot({50, 0})});
        make.add(Rack{make.joint({0, 0}, "R"), guide, pinion, 10});
        make.drive(pinion, 1);
        Simulation simulation(make.scene);
        run(simulation, make.scene, 2);
        CHECK_NEAR(position(simulation, "R"), (Vec2{20 * side, 0}), 1e-9);
        run(simulation, make.scene, 4); // half its length is 10 pi
        CHECK_NEAR(position(simulation, "R"), (Vec2{(20 * pi - 40) * side, 0}), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_rack_on_a_guide_that_circles_a_held_gear_draws_an_involute) {
    Builder make;
    const JointRef centre = make.pivot({0, 0});
    const auto gear = make.gear(centre, 10, 2);
    make.scene[gear].held = true;
    const JointRef a = make.joint({10, -5});
    const JointRef b = make.joint({10, 5});
    make.drive(make.add(Plate{{centre, a, b}}), 1);
    make.add(Rack{make.joint({10, 0}, "R"), Id(make.add(Guide{a, b})), gear, 10, false});
    Simulation simulation(make.scene);
    run(simulation, make.scene, 4);
    CHECK_NEAR(position(simulation, "R"), (Vec2{std::cos(4) + 4 * std::sin(4), std::sin(4) - 4 * std::cos(4)} * 10),
               1e-8);
}

BOOST_AUTO_TEST_CASE(a_pin_a_rounding_error_from_the_centre_does_not_stall_the_gear) {
    Builder make;
    const auto gear = make.gear(make.pivot({1, 0}), 20, 2, "gear");
    const JointRef pin = make.joint({1 + 2e-16, 0});
    make.scene[gear].pins = {pin};
    make.drive(gear, 2);
    CHECK_NEAR(turn_after(make.scene, "gear", 1), 2.0, 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
