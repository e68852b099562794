// Forces against statics and virtual work.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

const double tan20 = std::tan(radians(20));

Scene loaded_planetary(int planets) {
    Builder make{planetary(planets, 0)};
    make.add(Torque{named(make.scene, "carrier"), -7});
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(force_analysis)

BOOST_AUTO_TEST_CASE(a_four_bars_static_torque_is_that_of_virtual_work) {
    for (const double angle : {0.3, 1.7, 4.0}) {
        const FourBar shape;
        Builder make{shape.scene(angle, 0)};
        const Vec2 force = polar(5, 2);
        make.add(Force{named(make.scene, "B"), 5, 2});
        const Vec2 motion = (shape.rocker_tip(angle + 1e-5) - shape.rocker_tip(angle - 1e-5)) / 2e-5;
        const Meter meter(make.scene);
        CHECK_NEAR(meter["motor.torque"], -dot(force, motion), 1e-8);
        CHECK_NEAR(meter.vector("O.f") + meter.vector("Q.f"), -force, 1e-10);
        CHECK_NEAR(meter["motor.torque"] + 4 * meter["Q.fy"] + cross(shape.rocker_tip(angle), force), 0, 1e-10);
    }
}

BOOST_AUTO_TEST_CASE(a_slider_cranks_rod_guide_and_pins_take_the_pistons_load_and_inertia) {
    Builder make{SliderCrank().scene(1, 4)};
    make.scene.get<Joint>(named(make.scene, "B"))->mass = 2;
    make.add(Force{named(make.scene, "slider"), 100, pi});
    const Meter meter(make.scene, 0.1);
    const Vec2 rod = unit(meter.vector("B.") - meter.vector("A."));
    const double thrust = (100 + 2 * meter["B.ax"]) / rod.x;
    CHECK_NEAR(meter["rod.tension"], -thrust, 1e-9);
    CHECK_NEAR(meter["slider.normal"], -thrust * rod.y, 1e-9);
    CHECK_NEAR(meter.vector("rod.A.p"), rod * thrust, 1e-9);
    CHECK_NEAR(meter.vector("crank.A.p"), -rod * thrust, 1e-9);
    CHECK_NEAR(meter.vector("O.f"), rod * thrust, 1e-9);
    CHECK_NEAR(meter["A.load"], std::abs(thrust), 1e-9);
    CHECK_NEAR(meter["motor.torque"], cross(meter.vector("A."), rod * thrust), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_force_on_a_heavy_link_acts_at_its_centre_of_mass) {
    Builder make;
    const Id link = make.add(
        Link{.a = make.pivot({}), .b = make.add(Joint{{0, 2}}), .length = 2, .bulk = {3, false, {0.5, 0.25}, 1}});
    make.drive(link, 0, "motor");
    make.add(Force{link, 5, 1});
    CHECK_NEAR(Meter(make.scene)["motor.torque"], -cross({-0.25, 0.5}, polar(5, 1)), 1e-10);
}

BOOST_AUTO_TEST_CASE(a_gear_pairs_teeth_and_bearings_take_the_torque_at_twenty_degrees) {
    Builder make;
    const Ref<Gear> pinion = make.gear(make.pivot({}, "O"), 20, 0.1);
    const Ref<Gear> wheel = make.gear(make.pivot({3, 0}, "Q"), 40, 0.1);
    make.add(GearMesh{pinion, wheel}, "mesh");
    make.drive(pinion, 1, "motor");
    make.add(Torque{wheel, 8});
    const Meter meter(make.scene);
    CHECK_NEAR(meter["motor.torque"], 4, 1e-10);
    CHECK_NEAR(meter["motor.power"], 4, 1e-10);
    CHECK_NEAR(meter["mesh.tooth"], 4, 1e-10);
    CHECK_NEAR(meter.vector("O.f"), (Vec2{4 * tan20, 4}), 1e-10);
    CHECK_NEAR(meter.vector("Q.f"), (Vec2{-4 * tan20, -4}), 1e-10);
}

BOOST_AUTO_TEST_CASE(a_linear_driver_pushes_a_rack_against_its_pinions_torque) {
    Builder make;
    const Ref<Gear> pinion = make.gear(make.pivot({0, 1}, "O"), 20, 0.1);
    const Id guide = make.add(Guide{make.pivot({-5, 0}), make.pivot({5, 0})});
    make.drive(make.add(Rack{make.joint({}), guide, pinion}, "rack"), 0.5, "motor");
    make.add(Torque{pinion, -3});
    const Meter meter(make.scene, 0.3);
    CHECK_NEAR(meter["motor.force"], 3, 1e-10);
    CHECK_NEAR(meter["rack.tooth"], 3, 1e-10);
    CHECK_NEAR(meter.vector("O.f"), (Vec2{-3, -3 * tan20}), 1e-10);
}

BOOST_AUTO_TEST_CASE(a_planetary_train_shares_torque_as_its_ratio_says) {
    const Meter meter(loaded_planetary(1));
    CHECK_NEAR(meter["motor.torque"], 7 / 3.5, 1e-10);
    CHECK_NEAR(meter["ring.holding"], 7 * 2.5 / 3.5, 1e-10);
    CHECK_NEAR(meter["sun mesh 0.tooth"], 2 / 1.2, 1e-10);
    CHECK_NEAR(meter["ring mesh 0.tooth"], 2 / 1.2, 1e-10);
    CHECK_NEAR(meter.vector("carrier.P 0.p"), (Vec2{0, 7 / 2.1}), 1e-10);
    CHECK_NEAR(meter["carrier.tension"], 0, 1e-10);
}

BOOST_AUTO_TEST_CASE(three_planets_leave_the_teeth_undetermined_and_the_torques_known) {
    const Meter meter(loaded_planetary(3));
    CHECK_NEAR(meter["motor.torque"], 2, 1e-10);
    CHECK_NEAR(meter["ring.holding"], 5, 1e-10);
    CHECK_NEAR(meter.vector("O.f"), Vec2(), 1e-10);
    for (const char* name : {"sun mesh 0.tooth", "ring mesh 2.tooth", "P 1.load"})
        BOOST_TEST(std::isnan(meter[name]), name);
}

BOOST_AUTO_TEST_CASE(a_doubled_link_is_undetermined_and_the_rest_is_not) {
    Builder make{FourBar().scene(1, 2)};
    const Meter single(make.scene);
    make.link(named(make.scene, "A"), named(make.scene, "B"), "twin");
    make.link(named(make.scene, "O"), named(make.scene, "Q"), "frame");
    const Meter doubled(make.scene);
    for (const char* name : {"coupler.tension", "twin.tension", "frame.tension"})
        BOOST_TEST(std::isnan(doubled[name]), name);
    for (const char* name : {"rocker.tension", "motor.torque", "O.fx"})
        CHECK_NEAR(doubled[name], single[name], 1e-9);
}

BOOST_AUTO_TEST_CASE(a_stop_holds_what_rests_on_it_and_does_not_pull) {
    for (const double gravity : {-9.81, 9.81}) {
        Builder make;
        make.scene.settings.gravity = {0, gravity};
        const Id guide = make.add(Guide{make.pivot({0, 0}, "G"), make.pivot({0, 2})});
        make.add(
            Slider{.joint = make.joint({0, 1}, "S"), .guide = guide, .has_stops = true, .low_stop = 1, .high_stop = 2});
        const Meter meter(make.scene);
        CHECK_NEAR(meter["S.ay"], std::max(gravity, 0.0), 1e-9);
        CHECK_NEAR(meter["G.fy"], std::max(-gravity, 0.0), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_rod_in_free_fall_has_no_tension) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    make.rod(make.add(Joint{{0.1, 0.2}}), make.add(Joint{{1, 0.7}}), 3, "rod");
    CHECK_NEAR(Meter(make.scene, 0.5)["rod.tension"], 0, 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
