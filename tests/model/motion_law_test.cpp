// The laws of motion against their published peak factors, and against their own derivatives.
#include "tests/support/checks.h"

#include "model/geometry/motion_law.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(motion_laws)

BOOST_AUTO_TEST_CASE(peak_velocities_and_accelerations_are_those_of_the_textbooks) {
    const std::vector<std::pair<Law, Vec2>> factors{
        {Law::constant_velocity, {1, 0}},       {Law::parabolic, {2, 4}},
        {Law::harmonic, {1.5708, 4.9348}},      {Law::cycloidal, {2, 6.2832}},
        {Law::polynomial_345, {1.875, 5.7735}}, {Law::modified_sine, {1.7596, 5.5280}},
        {Law::modified_trapezoid, {2, 4.8881}}};
    for (const auto& [law, expected] : factors) {
        Vec2 peaks;
        for (int i = 0; i <= 4000; ++i) {
            const Lift lift = unit_rise(law, i / 4000.0);
            peaks = {larger(peaks.x, lift.velocity), larger(peaks.y, std::abs(lift.acceleration))};
        }
        CHECK_NEAR(peaks.x, expected.x, 5e-5);
        CHECK_NEAR(peaks.y, expected.y, 5e-5);
    }
}

BOOST_AUTO_TEST_CASE(each_law_rises_from_0_to_1_without_a_gap_and_has_its_true_derivatives) {
    for (int index = 0; index <= static_cast<int>(Law::modified_trapezoid); ++index) {
        BOOST_TEST_INFO_SCOPE("law " << index);
        const auto law = static_cast<Law>(index);
        BOOST_TEST(unit_rise(law, 0).level == 0);
        BOOST_TEST(unit_rise(law, 1).level == 1);
        CHECK_NEAR(unit_rise(law, std::nextafter(0.5, 0)).level, 0.5, 1e-15);
        constexpr double h = 1e-6;
        for (int i = 0; i < 50; ++i) {
            const double share = (i + 0.4) / 50;
            const Lift before = unit_rise(law, share - h);
            const Lift at = unit_rise(law, share);
            const Lift after = unit_rise(law, share + h);
            CHECK_NEAR(at.velocity, (after.level - before.level) / (2 * h), 1e-8);
            CHECK_NEAR(at.acceleration, (after.velocity - before.velocity) / (2 * h), 1e-7);
            CHECK_NEAR(at.jerk, (after.acceleration - before.acceleration) / (2 * h), 1e-6);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_program_dwells_at_the_level_before_and_repeats) {
    const MotionProgram program({{1, true}, {2, false, 7, Law::harmonic}, {1, true}, {4, false, 3, Law::parabolic}});
    BOOST_TEST(program.period() == 8);
    BOOST_TEST(program.at(0.5).level == 3);
    CHECK_NEAR(program.at(2).level, 5, 1e-15);
    CHECK_NEAR(program.at(2 - 16).velocity, 4 / 2.0 * pi / 2, 1e-15);
    BOOST_TEST(program.at(3.5).level == 7);
    CHECK_NEAR(program.at(5 + 8).acceleration, -4 * 4 / 16.0, 1e-15);
    BOOST_TEST(program.lowest() == 3);
    BOOST_TEST(program.highest() == 7);
}

BOOST_AUTO_TEST_SUITE_END()
