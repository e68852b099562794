// Belts, chains and ropes against closed forms.
#include "tests/support/checks.h"

#include "model/edit/belting.h"
#include "model/edit/moving.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/parts/belts/route.h"
#include "model/sim/run_state.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

constexpr double belt_gravity = 9.81;

struct BeltRig : Builder {
    Ref<Pulley> pulley(JointRef centre, double radius, const std::string& name = {}, double mass = 0) {
        return add(Pulley{.centre = centre, .radius = radius, .bulk = {mass}}, name);
    }
    Ref<Belt> rope(std::vector<Wrap> wraps, double slack = 0) {
        scene.settings.gravity = {0, -belt_gravity};
        return add(Belt{.wraps = std::move(wraps), .endless = false, .slack = slack}, "belt");
    }
    Ref<Slider> upright_guide(JointRef joint) {
        const Vec2 at = scene.position(joint);
        return add(Slider{joint, add(Guide{pivot(at), pivot(at + Vec2{0, 0.1})})});
    }
};

/// Radii of 20 and 50 mm, 200 mm apart. The motor turns the small one at 3 rad/s.
BeltRig two_pulleys(bool crossed) {
    BeltRig make;
    const auto small = make.pulley(make.pivot({}, "O"), 0.02, "small", 0.1);
    const auto large = make.pulley(make.pivot({0.2, 0}, "Q"), 0.05, "large", 0.1);
    make.add(Belt{.wraps = {{small}, {large, crossed}}, .tension = 30}, "belt");
    make.drive(small, 3, "motor");
    return make;
}

/// A drum of 20 mm at the origin, and 1 kg that hangs 200 mm below its right side.
BeltRig belt_winch(double speed) {
    BeltRig make;
    const auto drum = make.pulley(make.pivot({}), 0.02, "drum");
    make.rope({{drum, true}, {make.joint({0.02, -0.2}, "load")}});
    make.drive(drum, speed, "motor");
    return make;
}

const Belt& belt_in(const Scene& scene) {
    return *scene.get<Belt>(named(scene, "belt"));
}

std::string belt_refusal(const Scene& scene, std::vector<std::string> at_fault) {
    const Notices notices = Simulation(scene).take_notices();
    BOOST_TEST_REQUIRE(notices.size() == 1U);
    std::vector<std::string> red;
    for (const Id part : notices[0].parts)
        red.push_back(scene.object(part).name);
    std::ranges::sort(red);
    std::ranges::sort(at_fault);
    BOOST_TEST(red == at_fault, boost::test_tools::per_element());
    return text_of(notices[0], scene);
}

} // namespace

BOOST_AUTO_TEST_SUITE(belts)

BOOST_AUTO_TEST_CASE(an_open_or_crossed_belt_has_the_textbooks_ratio_length_and_wraps) {
    for (const bool crossed : {false, true}) {
        const Scene scene = two_pulleys(crossed).scene;
        Simulation simulation(scene);
        BOOST_TEST(simulation.machine().degrees_of_freedom() == 1);
        run(simulation, scene, 10);
        CHECK_NEAR(angle(simulation, "large"), crossed ? -12.0 : 12.0, 1e-10);
        const double reach = crossed ? 0.07 : 0.03;
        const double slant = std::asin(reach / 0.2);
        const BeltPath path = route_of(scene, belt_in(scene));
        CHECK_NEAR(path.length(), 0.4 * std::cos(slant) + pi * 0.07 + 2 * slant * reach, 1e-14);
        CHECK_NEAR(path.wraps[0], pi + (crossed ? 2 : -2) * slant, 1e-14);
        CHECK_NEAR(path.wraps[1], pi + 2 * slant, 1e-14);
    }
}

BOOST_AUTO_TEST_CASE(the_two_sides_share_the_pull_about_the_tension_at_rest_and_the_shafts_bear_both) {
    BeltRig make = two_pulleys(false);
    make.add(Torque{.target = named(make.scene, "large"), .magnitude = -1});
    const test::Meter meter(make.scene, 0.4);
    const double slant = std::asin(0.15);
    CHECK_NEAR(meter["belt.tension1"], 20.0, 1e-8);
    CHECK_NEAR(meter["belt.tension2"], 40.0, 1e-8);
    CHECK_NEAR(meter["belt.grip"], std::log(2.0) / (pi - 2 * slant), 1e-9);
    CHECK_NEAR(meter["motor.torque"], 0.4, 1e-9);
    CHECK_NEAR(meter.vector("O.f"), -polar(40, slant) - polar(20, -slant), 1e-8);
}

BOOST_AUTO_TEST_CASE(all_rims_on_one_belt_have_one_speed) {
    BeltRig make;
    const auto first = make.pulley(make.pivot({}), 0.03);
    Belt belt{{{first},
               {make.pulley(make.pivot({0.1, 0.02}), 0.01, "idler")},
               {make.pulley(make.pivot({0.2, 0}), 0.02, "second")},
               {make.pulley(make.pivot({0.1, 0.15}), 0.04, "third")}}};
    make.add(with_best_sides(make.scene, belt));
    make.drive(first, 2);
    Simulation simulation(make.scene);
    run(simulation, make.scene, 5);
    CHECK_NEAR(angle(simulation, "idler"), -30.0, 1e-9);
    CHECK_NEAR(angle(simulation, "second"), 15.0, 1e-9);
    CHECK_NEAR(angle(simulation, "third"), 7.5, 1e-9);
}

BOOST_AUTO_TEST_CASE(on_a_carrier_it_follows_willis_and_is_cut_to_suit_a_longer_arm) {
    for (const bool crossed : {false, true}) {
        BeltRig make;
        const JointRef centre = make.pivot({});
        const JointRef tip = make.joint({0.1, 0});
        const auto arm = make.link(centre, tip, "arm");
        const auto sun = make.pulley(centre, 0.03);
        make.scene[sun].held = true;
        make.add(Belt{{{sun}, {make.pulley(tip, 0.02, "planet"), crossed}}}, "belt");
        make.drive(arm, 4);
        set_property(make.scene, arm, "length", 0.12);
        const double start = make.scene.get<Pulley>(named(make.scene, "planet"))->angle;
        Simulation simulation(make.scene);
        BOOST_TEST(simulation.machine().degrees_of_freedom() == 1);
        BOOST_CHECK_LE(run(simulation, make.scene, 10), 1e-10);
        CHECK_NEAR(angle(simulation, "planet") - start, 40 * (crossed ? 2.5 : -0.5), 1e-9);
        CHECK_NEAR(test::Meter(make.scene, 1)["belt.tension1"], 10.0, 1e-8);
    }
}

BOOST_AUTO_TEST_CASE(a_pulley_that_hangs_in_a_belt_sets_its_tension) {
    BeltRig make;
    make.scene.settings.gravity = {0, -belt_gravity};
    const auto top = make.pulley(make.pivot({}), 0.02);
    const JointRef weight = make.joint({0, -0.2}, "weight");
    make.upright_guide(weight);
    make.add(Belt{{{top}, {make.pulley(weight, 0.02)}}}, "belt");
    make.drive(top, 2);
    const test::Meter meter(make.scene, 1);
    CHECK_NEAR(meter["weight.y"], -0.2, 1e-11);
    CHECK_NEAR(meter["belt.tension1"], belt_gravity / 2, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_tackle_of_two_falls_halves_the_pull_and_the_speed) {
    BeltRig make;
    const JointRef hook = make.joint({0, -0.3}, "load");
    make.upright_guide(hook);
    const auto drum = make.pulley(make.pivot({0.05, 0}), 0.03);
    make.rope({{make.pivot({-0.02, 0})}, {make.pulley(hook, 0.02, "block")}, {drum, true}});
    make.drive(drum, -2, "motor");
    const test::Meter meter(make.scene, 3);
    CHECK_NEAR(meter["load.y"], -0.3 + 0.09, 1e-11);
    CHECK_NEAR(meter["block.angle"], 0.09 / 0.02, 1e-9);
    CHECK_NEAR(meter["belt.tension1"], belt_gravity / 2, 1e-8);
    CHECK_NEAR(meter["belt.tension2"], belt_gravity / 2, 1e-8);
    CHECK_NEAR(meter["motor.torque"], -0.03 * belt_gravity / 2, 1e-9);
}

BOOST_AUTO_TEST_CASE(atwoods_machine_turns_its_pulley_unless_that_is_held) {
    for (const bool held : {false, true}) {
        BeltRig make;
        const JointRef heavy = make.joint({0.02, -0.3}, "heavy");
        make.scene[heavy].mass = 1.2;
        const auto wheel = make.pulley(make.pivot({}), 0.02, "wheel", 0.6);
        make.scene[wheel].held = held;
        make.rope({{make.joint({-0.02, -0.3})}, {wheel, true}, {heavy}});
        make.scene.settings.substeps = 8; // at the usual accuracy, the matrix holds the masses to seven digits only
        const double fall = belt_gravity * 0.2 / (held ? 2.2 : 2.5);
        const test::Meter meter(make.scene, 0.5);
        CHECK_NEAR(meter["heavy.y"], -0.3 - fall / 8, 1e-9);
        CHECK_NEAR(meter["belt.tension1"], belt_gravity + fall, 1e-6);
        CHECK_NEAR(meter["belt.tension2"], 1.2 * (belt_gravity - fall), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_slack_rope_lets_its_load_fall_freely_and_then_catches_it) {
    BeltRig make;
    make.rope({{make.pivot({})}, {make.joint({0, -0.1}, "load")}}, 0.2);
    Simulation simulation(make.scene);
    run(simulation, make.scene, 0.1);
    CHECK_NEAR(belt_in(simulation.shown()).slack, 0.2 - belt_gravity * 0.005, 1e-10);
    CHECK_NEAR(test::Meter(make.scene, 0.1)["belt.tension1"], 0.0, 0);
    // What is saved in the middle of the fall is the same rope.
    Simulation resumed(Setup(make.scene), simulation.states(Setup(make.scene)));
    for (Simulation* either : {&simulation, &resumed}) {
        run(*either, make.scene, 1);
        CHECK_NEAR(position(*either, "load").y, -0.3, 1e-10);
        BOOST_TEST(belt_in(either->shown()).slack == 0);
    }
}

BOOST_AUTO_TEST_CASE(length_and_wrap_angles_are_measured) {
    const test::Meter open(two_pulleys(false).scene, 1);
    const double slope = std::asin(0.03 / 0.2);
    CHECK_NEAR(open["belt.wrap1"], pi - 2 * slope, 1e-12);
    CHECK_NEAR(open["belt.wrap2"], pi + 2 * slope, 1e-12);
    CHECK_NEAR(open["belt.length"], 0.4 * std::cos(slope) + 0.07 * pi + 0.06 * slope, 1e-12);
    CHECK_NEAR(test::Meter(belt_winch(2).scene, 1)["belt.length"], 0.2 - 0.04, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_winch_does_not_push_its_load_through_the_floor) {
    BeltRig make = belt_winch(-2);
    Slider& slider = make.scene[make.upright_guide(named(make.scene, "load"))];
    slider.has_stops = true;
    slider.low_stop = -0.05;
    slider.high_stop = 1;
    Simulation simulation(make.scene);
    run(simulation, make.scene, 3);
    CHECK_NEAR(position(simulation, "load").y, -0.25, 1e-10);
    CHECK_NEAR(belt_in(simulation.shown()).slack, 0.12 - 0.05, 1e-10);
    BOOST_TEST(simulation.take_notices().empty());
}

BOOST_AUTO_TEST_CASE(neither_side_of_a_driven_sheave_pushes_its_load_through_the_floor) {
    for (const double way : {1.0, -1.0}) {
        BeltRig make;
        const auto sheave = make.pulley(make.pivot({}), 0.02, "sheave");
        const JointRef left = make.joint({-0.02, -0.2}, "left");
        const JointRef right = make.joint({0.02, -0.2}, "right");
        make.rope({{left}, {sheave, true}, {right}});
        make.drive(sheave, 2 * way, "motor");
        for (const JointRef load : {left, right}) {
            Slider& slider = make.scene[make.upright_guide(load)];
            slider.has_stops = true;
            slider.low_stop = -0.05;
            slider.high_stop = 1;
        }
        Simulation simulation(make.scene);
        run(simulation, make.scene, 3);
        CHECK_NEAR(position(simulation, way > 0 ? "left" : "right").y, -0.25, 1e-10);
        CHECK_NEAR(position(simulation, way > 0 ? "right" : "left").y, -0.2 + 0.12, 1e-10);
        CHECK_NEAR(belt_in(simulation.shown()).slack, 0.12 - 0.05, 1e-10);
        BOOST_TEST(simulation.take_notices().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_rope_that_swings_clear_of_its_pulley_is_named) {
    BeltRig make;
    const auto idler = make.pulley(make.pivot({0.01, -0.1}), 0.02, "idler");
    const JointRef ball = make.joint({0.05, -0.2}, "ball");
    make.rope({{make.pivot({})}, {idler}, {ball}});
    Simulation simulation(make.scene);
    BOOST_TEST(simulation.take_notices().empty());
    simulation.run_to(1);
    const Notices notices = simulation.take_notices();
    BOOST_TEST_REQUIRE(notices.size() == 1U);
    CHECK_CONTAINS(text_of(notices[0], make.scene), "belt has lost its way at idler");
}

BOOST_AUTO_TEST_CASE(a_load_is_not_wound_into_its_drum) {
    BeltRig make = belt_winch(5);
    make.upright_guide(named(make.scene, "load"));
    Simulation simulation(make.scene);
    double highest = -infinity;
    while (simulation.time() < 4) {
        simulation.step();
        highest = larger(highest, position(simulation, "load").y);
    }
    BOOST_TEST((highest > -0.01 && highest < -0.004));
}

BOOST_AUTO_TEST_CASE(a_ball_that_winds_itself_round_a_post_keeps_its_speed) {
    BeltRig make;
    const auto post = make.pulley(make.pivot({}), 0.01);
    make.scene[post].held = true;
    const JointRef ball = make.joint({0.3, -0.01}, "ball");
    make.scene[ball].velocity = {0, 1};
    make.rope({{post}, {ball}});
    make.scene.settings.gravity = {};
    Simulation simulation(make.scene);
    run(simulation, make.scene, 3);
    const double free = std::sqrt(0.3 * 0.3 - 2 * 0.01 * 3); // L dL/dt = -r v
    CHECK_NEAR(position(simulation, "ball"), rotated({free, -0.01}, (0.3 - free) / 0.01), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_belt_that_cannot_work_is_named_with_the_pulleys_at_fault) {
    const auto with_third = [](Vec2 centre, double radius, bool clockwise) {
        BeltRig make = two_pulleys(false);
        const auto third = make.pulley(make.pivot(centre), radius, "third");
        make.scene.get<Belt>(named(make.scene, "belt"))->wraps.push_back({third, clockwise});
        return make.scene;
    };
    CHECK_CONTAINS(belt_refusal(with_third({0.09, -0.02}, 0.02, true), {"belt", "third"}), "belt runs through third");
    CHECK_CONTAINS(belt_refusal(with_third({0.09, 0.01}, 0.01, false), {"belt", "third"}), "belt does not touch third");
    CHECK_CONTAINS(belt_refusal(with_third({0, 0.03}, 0.02, false), {"belt", "small", "third"}), "overlap");
    Scene toothed = two_pulleys(false).scene;
    for (const char* name : {"small", "large"})
        toothed.get<Pulley>(named(toothed, name))->teeth = 20;
    CHECK_CONTAINS(belt_refusal(toothed, {"belt", "small", "large"}), "the same pitch");
    toothed.get<Belt>(named(toothed, "belt"))->wraps.push_back({named(toothed, "O")});
    CHECK_CONTAINS(error_of([&] { validate(toothed); }), "“O” is not a pulley");
}

BOOST_AUTO_TEST_CASE(a_chain_gives_its_sprockets_one_pitch_so_that_teeth_set_the_ratio) {
    Scene scene = two_pulleys(false).scene;
    set_property(scene, named(scene, "belt"), "form", static_cast<int>(Belt::Form::chain));
    set_property(scene, named(scene, "small"), "teeth", 17);
    set_property(scene, named(scene, "small"), "pitch", 0.008);
    CHECK_NEAR(scene.get<Pulley>(named(scene, "large"))->radius, 50 * 0.008 / (2 * pi), 1e-15);
    CHECK_NEAR(test::Meter(scene, 1)["large.omega"], 3.0 * 17 / 50, 1e-12);
    CHECK_CONTAINS(error_of([&] { set_property(scene, named(scene, "small"), "teeth", 150); }), "overlap");
}

BOOST_AUTO_TEST_CASE(it_survives_mirroring_scaling_and_moving_a_pivot_and_goes_with_its_pulleys) {
    Scene winch = belt_winch(2).scene;
    move_objects(winch, whole_mechanism(winch), {.turn = pi, .mirrors = true});
    scale_scene(winch, 2);
    CHECK_NEAR(test::Meter(winch, 1).vector("load."), (Vec2{-0.04, -0.4 + 0.08}), 1e-9);

    Scene drive = two_pulleys(false).scene;
    set_property(drive, named(drive, "Q"), "y", 0.1);
    CHECK_NEAR(test::Meter(drive, 1)["large.omega"], 1.2, 1e-12);
    const Scene copy = extract(drive, std::array{named(drive, "small"), named(drive, "large")});
    BOOST_TEST(copy.find_named("belt") != nullptr);
    remove_objects(drive, std::array{named(drive, "large")});
    BOOST_TEST(drive.find_named("belt") == nullptr);
}

BOOST_AUTO_TEST_SUITE_END()
