// The time after which a motion repeats.
#include "tests/support/checks.h"

#include "model/analysis/sweep.h"
#include "model/sim/cycle.h"

#include <numeric>

using namespace mw;
using namespace mw::test;

namespace {

/// Each stage is a pinion and its wheel, on the shaft of the last stage's wheel. The first turns once a second.
Scene reducer(std::initializer_list<std::pair<int, int>> stages) {
    Builder make;
    JointRef axle = make.pivot({});
    Ref<Gear> last;
    for (const auto& [pinion_teeth, wheel_teeth] : stages) {
        const Ref<Gear> pinion = make.gear(axle, pinion_teeth, 0.001);
        if (last)
            make.scene[pinion].fastened_to = Id(last);
        else
            make.drive(pinion, 2 * pi);
        axle = make.pivot(make.scene.position(axle) + Vec2{(pinion_teeth + wheel_teeth) * 0.0005, 0});
        last = make.gear(axle, wheel_teeth, 0.001);
        make.add(GearMesh{pinion, last});
    }
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(cycles)

BOOST_AUTO_TEST_CASE(a_gear_pairs_cycle_ends_when_the_same_teeth_meet_again) {
    for (const auto& [pinion, wheel] : {std::pair(12, 36), {20, 40}, {18, 24}, {60, 12}, {14, 21}, {13, 17}}) {
        const Scene scene = reducer({{pinion, wheel}});
        const int turns = wheel / std::gcd(pinion, wheel);
        const Sweep sweep = make_sweep(scene);
        BOOST_TEST(sweep.is_cycle);
        CHECK_NEAR(sweep.duration, turns, 1e-6);
        CHECK_NEAR(find_cycle(scene).value_or(Cycle{}).period, turns, 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_long_cycle_is_animated_only_until_it_looks_the_same) {
    const Scene scene = reducer({{12, 72}, {12, 72}});
    CHECK_NEAR(make_sweep(scene).duration, 36, 1e-6);
    CHECK_NEAR(find_cycle(scene).value_or(Cycle{}).period, 6, 1e-6); // the last wheel has six holes
}

BOOST_AUTO_TEST_CASE(a_wheel_too_slow_to_be_seen_moving_still_counts) {
    Scene scene = reducer({{12, 24}});
    Builder make{scene};
    make.drive(make.gear(make.pivot({0, 1}), 12, 0.001), 1e-4);
    BOOST_TEST(!find_period(make.scene, 10));
    BOOST_TEST(find_period(scene, 10).has_value());
}

BOOST_AUTO_TEST_CASE(a_quick_vibration_that_has_no_cycle_is_still_sampled_finely) {
    Builder make;
    make.add(Spring{make.pivot({}), make.add(Joint{.position = {0.12, 0}, .mass = 0.01}), 0.1, 6e4, 1});
    const Sweep sweep = make_sweep(make.scene);
    const double swing = 2 * pi * std::sqrt(0.01 / 6e4);
    BOOST_TEST(!sweep.is_cycle);
    BOOST_CHECK_LE(sweep.step(), swing / 10);
    BOOST_CHECK_GE(sweep.duration, 30 * swing);
}

BOOST_AUTO_TEST_CASE(a_fast_formula_has_its_own_period) {
    Scene scene = FourBar().scene(1, 0);
    *scene.get<Driver>(named(scene, "motor")) = {
        .target = named(scene, "crank"), .profile = Profile::formula, .formula = "100*cos(754*t)"};
    CHECK_NEAR(find_period(scene).value_or(Period{}).whole, 2 * pi / 754, 1e-8);
}

BOOST_AUTO_TEST_SUITE_END()
