// Torsion springs against the harmonic oscillator, and through edits.
#include "tests/support/checks.h"

#include "model/analysis/sweep.h"
#include "model/edit/isometry.h"
#include "model/edit/structure.h"
#include "model/edit/torsion_springs.h"
#include "model/edit/values.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

/// An arm of 1 kg·m² that points to the left, where its angle wraps, on a spring of 4 N·m/rad.
Scene sprung_arm(double rest_angle, int turns) {
    Builder make;
    make.scene.settings.damping = 0;
    const Id arm = make.rod(make.pivot({}), make.add(Joint{{-1, 0}}), 3, "arm");
    make.add(TorsionSpring{.target = arm, .rest_angle = rest_angle, .turns = turns, .stiffness = 4}, "coil");
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(torsion_springs)

BOOST_AUTO_TEST_CASE(an_arm_swings_as_a_cosine_through_several_turns) {
    const double start = 2 * pi - 0.5;
    Meter meter(sprung_arm(0.5 - pi, 1));
    for (const double t : {0.0, 0.4, 1.5, 2.9}) {
        meter.go_to(t);
        CHECK_NEAR(meter["coil.twist"], start * std::cos(2 * t), 1e-4);
        CHECK_NEAR(meter["arm.alpha"], meter["coil.torque"], 1e-7);
        CHECK_NEAR(meter["energy.potential"], 2 * std::pow(meter["coil.twist"], 2), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_driven_wheel_drags_another_along_by_a_spring_and_its_damper) {
    Builder make;
    make.scene.settings.damping = 0;
    const JointRef axle = make.pivot({});
    const Id hub = make.add(Gear{.centre = axle, .radius = 0.5});
    const Id rim = make.add(Gear{.centre = axle, .radius = 1, .bulk = {2}});
    make.drive(hub, 3, "motor");
    make.add(TorsionSpring{.target = rim, .base = hub, .stiffness = 5, .damping = 2}, "coil");
    // x'' + 2 x' + 5 x = 0, from a rate of -3
    const Meter meter(make.scene, 0.6);
    CHECK_NEAR(meter["coil.twist"], -1.5 * std::exp(-0.6) * std::sin(1.2), 1e-6);
    CHECK_NEAR(meter["motor.torque"], meter["coil.torque"], 1e-8);
}

BOOST_AUTO_TEST_CASE(the_twist_follows_a_typed_rest_angle_and_outlasts_a_new_base) {
    Builder make{sprung_arm(pi, 0)};
    Scene& scene = make.scene;
    const Ref<TorsionSpring> coil = named(scene, "coil");
    set_property(scene, coil, "rest-angle", -1.0);
    CHECK_NEAR(twist_of(scene, scene[coil]), pi + 1, 1e-12);
    const Id base = make.link(make.pivot({0, 1}), make.pivot({1, 3}));
    set_property(scene, coil, "base", base);
    CHECK_NEAR(twist_of(scene, scene[coil]), pi + 1, 1e-12);
    CHECK_CONTAINS(error_of([&] {
                       Scene copy = scene;
                       set_property(copy, coil, "base", named(scene, "arm"));
                   }),
                   "both its ends");
    remove_objects(scene, std::array{base});
    BOOST_TEST(scene.find(coil) == nullptr);
}

BOOST_AUTO_TEST_CASE(a_turned_copy_has_the_same_twist_and_a_mirrored_one_the_opposite) {
    const Scene scene = sprung_arm(2, 1);
    for (const bool mirrors : {false, true})
        CHECK_NEAR(Meter(image_of(scene, {.turn = 2.5, .mirrors = mirrors}))["coil.twist"],
                   (3 * pi - 2) * (mirrors ? -1 : 1), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_new_one_is_slack_between_the_parts_on_its_joint) {
    Scene scene = FourBar().scene(1, 1);
    for (const char* joint : {"B", "Q"}) {
        const Ref<TorsionSpring> coil = add_torsion_spring(scene, named(scene, "rocker"), named(scene, joint));
        BOOST_TEST((Id(scene[coil].base) == (*joint == 'B' ? named(scene, "coupler") : Id())));
        BOOST_TEST((Id(arbor_of(scene, scene[coil])) == named(scene, joint)));
        CHECK_NEAR(twist_of(scene, scene[coil]), 0, 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_machine_that_keeps_winding_one_up_has_no_cycle) {
    for (const auto& [part, repeats] : {std::pair<const char*, bool>("rocker", true), {"crank", false}}) {
        Scene scene = FourBar().scene(1, 6);
        scene.add(TorsionSpring{.target = named(scene, part)});
        BOOST_TEST(make_sweep(scene, 2).is_cycle == repeats);
    }
}

BOOST_AUTO_TEST_SUITE_END()
