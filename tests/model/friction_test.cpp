// Friction in sliders and pins, and the efficiency, against statics and the balance of power.
#include "tests/support/checks.h"

#include "model/analysis/efficiency.h"
#include "model/analysis/load_readouts.h"
#include "model/edit/values.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

void give_friction_circles(Scene& scene, std::initializer_list<const char*> joints, double radius) {
    for (const char* name : joints) {
        Joint& joint = *scene.get<Joint>(named(scene, name));
        joint.friction = 0.25;
        joint.pin_radius = 4 * radius;
    }
}

/// A wedge on a smooth floor, under a block of 10 N in an upright guide. Moving to the left lifts the block.
Builder wedge_under_block(double slope, double friction) {
    Builder make;
    make.scene.settings.gravity = {0, -10};
    make.scene.settings.damping = 0;
    const Id floor = make.add(Guide{make.pivot({-5, 0}), make.pivot({5, 0})});
    const Id upright = make.add(Guide{make.pivot({0.5, -1}), make.pivot({0.5, 5})});
    const JointRef toe = make.joint({}, "toe");
    const JointRef heel = make.add(Joint{{2, 0}});
    const JointRef block = make.joint({0.5, 0.5 * std::tan(slope)}, "block");
    const Ref<Link> face = make.link(toe, make.add(Joint{polar(2, slope)}));
    make.scene[face].pins = {heel};
    make.add(Slider{.joint = toe, .guide = floor}, "wedge");
    make.add(Slider{.joint = heel, .guide = floor});
    make.add(Slider{.joint = block, .guide = face, .friction = friction}, "face");
    make.add(Slider{.joint = block, .guide = upright, .friction = friction}, "side");
    return make;
}

Scene rubbing_four_bar() {
    Scene scene = FourBar().scene(0.4, 3);
    scene.settings.gravity = {0, -9.81};
    for (const char* link : {"crank", "coupler", "rocker"})
        scene.get<Link>(named(scene, link))->bulk.mass = 2;
    give_friction_circles(scene, {"O", "A", "B", "Q"}, 0.02);
    return scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(friction)

BOOST_AUTO_TEST_CASE(a_rods_force_is_tangent_to_its_two_circles_of_friction) {
    constexpr double circle = 0.03;
    Builder make{SliderCrank().scene(0, 1)};
    make.scene.get<Joint>(named(make.scene, "B"))->mass = 2;
    make.scene.get<Slider>(named(make.scene, "slider"))->friction = 0.2;
    give_friction_circles(make.scene, {"O", "A", "B"}, circle);
    make.add(Force{named(make.scene, "slider"), 100, 0});
    Meter meter(make.scene);
    for (const double angle : {0.4, 1.2, 1.9, 2.8}) {
        meter.go_to(angle);
        // The rod pulls the slider to the left. Until the crank is upright it turns back at both its ends, and then the
        // torques of its two pins cancel.
        const double line = -std::asin(std::sin(angle) / 3) - (angle < pi / 2 ? std::asin(2 * circle / 3) : 0);
        const double pull = (100 - 2 * meter["B.ax"]) / (std::cos(line) + 0.2 * std::sin(line));
        CHECK_NEAR(meter.vector("crank.A.p"), polar(pull, line), 1e-7);
        CHECK_NEAR(meter["motor.torque"], pull * (std::sin(angle - line) + 2 * circle), 1e-7);
        CHECK_NEAR(meter["slider.rubbing"], -0.2 * pull * std::sin(line), 1e-7);
        CHECK_NEAR(meter["O.rubbing"], circle * pull, 1e-7);
        CHECK_NEAR(meter["A.lost"], circle * pull * (1 - meter["rod.omega"]), 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(a_wedge_takes_the_force_and_has_the_efficiency_that_its_angles_give) {
    for (const double slope : {0.1, 0.5, 1.1}) {
        constexpr double rub = 0.2;
        Builder make = wedge_under_block(slope, std::tan(rub));
        make.drive(named(make.scene, "wedge"), -0.1, "motor");
        const Meter meter(make.scene, 0.5);
        const double push = 10 * std::sin(slope + rub) * std::cos(rub) / std::cos(slope + 2 * rub);
        CHECK_NEAR(meter["motor.force"], -push, 1e-7 * push);
        CHECK_NEAR(meter["energy.efficiency"], 10 * std::tan(slope) / push, 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(a_wedge_holds_its_load_only_while_its_slope_is_under_the_angle_of_friction) {
    for (const double slope : {0.19, 0.21}) {
        Builder make = wedge_under_block(slope, std::tan(0.2));
        make.scene.get<Slider>(named(make.scene, "side"))->friction = 0;
        const Meter meter(make.scene, 1);
        // Both weigh 1 kg, and the face presses along a line that leans by the difference of the two angles.
        const double lean = std::max(std::tan(slope - 0.2), 0.0);
        const double acceleration = 10 * lean / (1 + lean * std::tan(slope));
        CHECK_NEAR(meter["toe.x"], acceleration / 2, 1e-7);
        CHECK_NEAR(meter["toe.ax"], acceleration, 1e-6);
        if (lean == 0)
            CHECK_NEAR(meter["face.rubbing"], 10 * std::sin(slope), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_self_locking_wedge_is_named_and_has_no_forces) {
    Builder make = wedge_under_block(pi / 2 - 0.39, std::tan(0.2));
    make.drive(named(make.scene, "wedge"), -0.1, "motor");
    for (const double time : {0.0, 0.5}) {
        const Meter meter(make.scene, time);
        CHECK_NEAR(meter["toe.x"], 0, 1e-9);
        BOOST_TEST((std::isnan(meter["motor.force"]) && std::isnan(meter["face.rubbing"])));
    }
    const Readout readout = friction_readout(make.scene, make_sweep(make.scene, 1));
    BOOST_TEST(readout.lines.at(0)[0] == "Self-locking");
    BOOST_TEST(readout.lines.at(0)[1] == "face, side, motor");
}

BOOST_AUTO_TEST_CASE(the_bearings_of_gears_rub_with_the_whole_force_of_the_teeth) {
    Builder make;
    const Ref<Gear> pinion = make.gear(make.pivot({}, "O"), 20, 0.1);
    const Ref<Gear> wheel = make.gear(make.pivot({3, 0}, "Q"), 40, 0.1);
    make.add(GearMesh{pinion, wheel});
    make.drive(pinion, 2, "motor");
    make.add(Torque{wheel, 8});
    give_friction_circles(make.scene, {"O", "Q"}, 0.05);
    const double arm = 0.05 / std::cos(radians(20));
    const double torque = 8 / (2 - arm) * (1 + arm);
    CHECK_NEAR(Meter(make.scene, 0.3)["motor.torque"], torque, 1e-8);
    const Losses losses = losses_over(make_sweep(make.scene));
    CHECK_NEAR(losses.put_in, torque * 4 * pi, 1e-6);
    CHECK_NEAR(losses.efficiency(), 4 / torque, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_pivot_rubs_for_each_mechanism_that_it_bears) {
    Builder make;
    make.scene.settings.gravity = {0, -10};
    const JointRef axle = make.pivot({}, "O");
    for (const double mass : {1.0, 3.0})
        make.drive(make.add(Gear{.centre = axle, .bulk = {mass}}), 2);
    give_friction_circles(make.scene, {"O"}, 0.001);
    CHECK_NEAR(Meter(make.scene, 0.1)["O.lost"], 40 * 0.001 * 2, 1e-10);
}

BOOST_AUTO_TEST_CASE(a_drivers_power_goes_into_energy_and_friction) {
    Meter meter(rubbing_four_bar());
    for (const double t : {0.2, 0.7, 1.3, 1.9}) {
        constexpr double step = 1e-5;
        const double before = meter.go_to(t - step)["energy.total"];
        const double rate = (meter.go_to(t + step)["energy.total"] - before) / (2 * step);
        meter.go_to(t);
        BOOST_TEST(meter["energy.lost"] > 1);
        CHECK_NEAR(meter["O.lost"] + meter["A.lost"] + meter["B.lost"] + meter["Q.lost"], meter["energy.lost"], 1e-9);
        CHECK_NEAR(meter["motor.power"], rate + meter["energy.lost"], 1e-5);
        CHECK_NEAR(meter["B.rubbing"], 0.02 * norm(meter.vector("rocker.B.p")), 1e-8);
    }
}

BOOST_AUTO_TEST_CASE(a_linkage_that_is_let_go_loses_what_its_pins_take_and_comes_to_rest) {
    Scene scene = rubbing_four_bar();
    scene.get<Driver>(named(scene, "motor"))->enabled = false;
    give_friction_circles(scene, {"O", "A", "B", "Q"}, 0.08);
    Meter meter(scene);
    const double start = meter["energy.total"];
    constexpr double step = 0.004;
    double lost = 0;
    for (int i = 0; i < 400; ++i)
        lost += meter.go_to((i + 0.5) * step)["energy.lost"] * step;
    BOOST_TEST(lost > 5);
    CHECK_NEAR(start - meter.go_to(400 * step)["energy.total"], lost, 1e-3 * lost);
    CHECK_NEAR(meter.go_to(12)["crank.omega"], 0, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_machine_that_only_moves_itself_loses_all_that_is_put_in) {
    const Scene scene = rubbing_four_bar();
    const Sweep sweep = make_sweep(scene);
    BOOST_TEST(sweep.is_cycle);
    CHECK_NEAR(losses_over(sweep).efficiency(), 0, 1e-3);
    BOOST_TEST(friction_readout(scene, sweep).lines.size() == 3U + 4U);
}

BOOST_AUTO_TEST_CASE(friction_does_not_hinder_an_edit_and_adds_no_column_until_there_is_some) {
    Scene scene = rubbing_four_bar();
    give_friction_circles(scene, {"A", "B"}, 0.9);
    set_driver_position(scene, named(scene, "motor"), 2.5);
    CHECK_NEAR(scene.position(named(scene, "B")), FourBar().rocker_tip(2.5), 1e-9);
    set_property(scene, named(scene, "coupler"), "length", 3.6);
    CHECK_NEAR(distance(scene.position(named(scene, "A")), scene.position(named(scene, "B"))), 3.6, 1e-9);
    BOOST_TEST(columns_of(scene, {}).size() == columns_of(FourBar().scene(0, 1), {}).size() + 1);
}

BOOST_AUTO_TEST_SUITE_END()
