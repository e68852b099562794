// Loads that follow the motion, act on one stroke, or act at a point of their part.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

#include "model/analysis/inputs.h"
#include "model/analysis/sweep.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A block of 2 kg on the x axis, and apart from it a crank of 1 m that turns at 3 rad/s.
struct LoadedSled {
    LoadedSled() {
        const Id guide = make.add(Guide{make.pivot({-1, 0}), make.pivot({1, 0})});
        pin = make.add(Joint{.mass = 2}, "P");
        ram = make.add(Slider{.joint = pin, .guide = guide}, "Ram");
        crank = make.link(make.pivot({0, 5}), make.joint({1, 5}), "Crank");
        motor = make.drive(crank, 3, "Motor");
    }
    Ref<Force> push(const std::string& formula) {
        return make.add(Force{.target = ram, .formula_x = formula, .formula_y = "0"}, "Push");
    }
    double place_at(double t) const {
        validate(scene);
        return Meter(scene, t)["P.x"];
    }

    Builder make;
    Scene& scene = make.scene;
    JointRef pin;
    Id ram;
    Id crank;
    Ref<Driver> motor;
};

} // namespace

BOOST_AUTO_TEST_SUITE(load_formulas)

BOOST_FIXTURE_TEST_CASE(a_formula_of_position_speed_and_named_values_is_a_damped_spring, LoadedSled) {
    make.add(NamedValue{Quantity::plain, 50}, "k");
    push("-k*Ram.x - 4*Ram.vx");
    scene[pin].velocity = {1, 0};
    const double omega = std::sqrt(50.0 / 2 - 1);
    for (const double t : {0.3, 1.0, 2.5})
        CHECK_NEAR(place_at(t), std::exp(-t) * std::sin(omega * t) / omega, 1e-6);
}

BOOST_FIXTURE_TEST_CASE(drag_slows_a_stiff_mechanism_as_one_mass, LoadedSled) {
    const JointRef trailer = make.add(Joint{.position = {-0.5, 0}, .mass = 2, .velocity = {1, 0}});
    make.add(Spring{.a = trailer, .b = pin, .rest_length = 0.5, .stiffness = 1e10});
    scene[pin].velocity = {1, 0};
    push("-4*Ram.vx");
    CHECK_NEAR(place_at(1), 1 - std::exp(-1.0), 1e-5);
}

BOOST_FIXTURE_TEST_CASE(dry_friction_stops_a_block_and_holds_it_against_a_lesser_force, LoadedSled) {
    push("-4*sign(Ram.vx)");
    make.add(Force{.target = ram, .magnitude = 1, .direction = 0});
    scene[pin].velocity = {1, 0};
    CHECK_NEAR(place_at(1), 1 / (2 * 1.5), 1e-4);
    CHECK_NEAR(place_at(3), place_at(1), 1e-9);
    CHECK_NEAR(Meter(scene, 3)["P.ax"], 0, 1e-6);
}

BOOST_FIXTURE_TEST_CASE(a_load_reads_a_part_that_nothing_joins_to_its_own, LoadedSled) {
    push("if(Crank.omega > 0, 2*Crank.angle, 0)"); // x'' = 3 t, through several turns
    CHECK_NEAR(place_at(5), 125.0 / 2, 1e-6);
}

BOOST_FIXTURE_TEST_CASE(a_load_on_the_working_stroke_shortens_only_the_swing_against_it, LoadedSled) {
    push("-8*Ram.x");
    scene[pin].position = {-0.5, 0};
    const auto cut = make.add(Force{.target = ram, .magnitude = 1, .direction = pi, .on_working_stroke = true});
    // Out about x = -1/8, and back about 0.
    CHECK_NEAR(place_at(pi / 2), 0.25, 1e-4);
    CHECK_NEAR(place_at(pi), -0.25, 1e-4);
    scene[cut].drives_stroke = true;
    CHECK_NEAR(place_at(pi / 2), 0.5, 1e-4);
    CHECK_NEAR(place_at(pi), -0.75, 1e-4);
}

BOOST_FIXTURE_TEST_CASE(a_torque_follows_its_formula_and_its_stroke, LoadedSled) {
    const auto brake = make.add(Torque{.target = crank, .formula = "-2*Crank.omega*cos(Crank.angle)"});
    CHECK_NEAR(Meter(scene, 1)["Motor.torque"], 6 * std::cos(3.0), 1e-9);
    scene[brake].on_working_stroke = true;
    CHECK_NEAR(Meter(scene, 0.2)["Motor.torque"], 6 * std::cos(0.6), 1e-9);
    CHECK_NEAR(Meter(scene, 1)["Motor.torque"], 0, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_force_acts_at_its_point_and_keeps_its_direction_in_the_world_or_on_the_part) {
    const Vec2 point{0.7, 0.2};
    const double start = 0.4;
    for (const std::string kind : {"link", "plate", "gear"}) {
        for (const bool turns : {false, true}) {
            BOOST_TEST_INFO_SCOPE(kind << (turns ? ", turning" : ""));
            Builder make;
            const JointRef centre = make.pivot({2, 1});
            const auto corner = [&](double angle) { return make.joint(Vec2{2, 1} + polar(1, angle)); };
            Id part;
            if (kind == "gear") {
                part = make.gear(centre, 20, 0.1);
                make.scene.get<Gear>(part)->angle = start;
            } else if (const JointRef tip = corner(start); kind == "link") {
                part = make.link(centre, tip);
            } else {
                part = make.add(Plate{.joints = {centre, tip, corner(2)}});
            }
            make.drive(part, 2, "Motor");
            const Force force{
                .target = part, .magnitude = 5, .direction = 1, .turns = turns, .at_centre = false, .point = point};
            make.add(force);
            CHECK_NEAR(point_of_action(make.scene, force), (Vec2{2, 1} + rotated(point, start)), 1e-12);
            const double angle = start + 2 * 0.9;
            CHECK_NEAR(Meter(make.scene, 0.9)["Motor.torque"],
                       -cross(rotated(point, angle), polar(5, turns ? 1 + angle : 1)), 1e-9);
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_drivers_formula_takes_named_values, LoadedSled) {
    make.add(NamedValue{Quantity::angular_speed, 4}, "top");
    scene[motor].profile = Profile::formula;
    scene[motor].formula = "top*min(t/(2 s), 1)";
    validate(scene);
    CHECK_NEAR(Meter(scene, 3)["Crank.angle"], 4 + 4, 1e-9);
    scene[motor].formula = "top*Ram.x";
    CHECK_CONTAINS(error_of([&] { validate(scene); }), "“Ram.x” changes as the scene plays");
    scene[motor].formula = "2*Motor.speed";
    CHECK_CONTAINS(error_of([&] { validate(scene); }), "“Motor” refers to itself");
}

BOOST_FIXTURE_TEST_CASE(a_formula_that_cannot_be_worked_out_is_refused_with_the_cause, LoadedSled) {
    const Ref<Force> force = push("0");
    for (const auto& [formula, cause] : {std::pair{"2*Tool.x", "“Tool.x” is not known"},
                                         {"Ram.height", "write one of: travel, v,"},
                                         {"-2*Ram.a", "“Ram.a” is an acceleration or a force"},
                                         {"Motor.torque", "“Motor.torque” is an acceleration or a force"},
                                         {"2*Push", "“Push” refers to itself"},
                                         {"1 + Push.magnitude", "“Push” refers to itself"},
                                         {"if(Ram.x > 50, 1, 0)", "“50” needs a unit"}}) {
        scene[force].formula_x = formula;
        CHECK_CONTAINS(error_of([&] { validate(scene); }), cause);
    }
}

BOOST_FIXTURE_TEST_CASE(a_formula_follows_a_renaming_and_keeps_what_it_reads_from_being_deleted, LoadedSled) {
    const Ref<Force> force = push("Crank.omega");
    set_property(scene, crank, "name", std::string("Arm"));
    BOOST_TEST(scene[force].formula_x == "Arm.omega");
    const Scene before = scene;
    CHECK_CONTAINS(error_of([&] { remove_objects(scene, std::array{crank}); }),
                   "Arm cannot be deleted while the formula of Push uses it");
    BOOST_TEST((scene == before));
    remove_objects(scene, std::array<Id, 2>{crank, force});
    BOOST_TEST(error_of([&] { validate(scene); }) == "no error");
}

BOOST_FIXTURE_TEST_CASE(a_scene_that_is_resized_moves_in_proportion, LoadedSled) {
    make.add(NamedValue{Quantity::length, 0.25}, "rest");
    push("-8*(Ram.x - rest)");
    scale_scene(scene, 3);
    CHECK_NEAR(place_at(1), 3 * 0.25 * (1 - std::cos(2.0)), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_load_on_every_other_turn_doubles_the_cycle) {
    Scene scene = SliderCrank().scene(0, 2 * pi);
    const auto gas = scene.add(Force{.target = named(scene, "B"), .formula_x = "-slider.v", .formula_y = "0"});
    CHECK_NEAR(make_sweep(scene).duration, 1, 1e-9);
    scene[gas].formula_x = "if(mod(crank.angle, 720 deg) < 180 deg, -100, 0)";
    const Sweep sweep = make_sweep(scene);
    BOOST_TEST(sweep.is_cycle);
    CHECK_NEAR(sweep.duration, 2, 1e-9);
    scene[gas].formula_x = "crank.angle";
    BOOST_TEST(!make_sweep(scene).is_cycle);
}

BOOST_AUTO_TEST_CASE(a_load_reads_a_measure) {
    Scene scene = FourBar().scene(1, 1);
    scene.add(Caliper{.a = {named(scene, "A")}, .b = {named(scene, "Q")}}, "Gap");
    const auto pull = scene.add(Force{.target = named(scene, "B"), .formula_x = "3*Gap.distance", .formula_y = "0"});
    Simulation simulation(scene);
    run(simulation, scene, 0.5);
    CHECK_NEAR(inputs_of(simulation).pushes.at(pull).value.x,
               3 * distance(position(simulation, "A"), position(simulation, "Q")), 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
