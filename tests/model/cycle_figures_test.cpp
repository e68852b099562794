// Transmission angles, means, peaks and chosen moments of a cycle, against closed forms.
#include "tests/support/checks.h"

#include "model/analysis/readouts.h"
#include "model/analysis/replay.h"
#include "model/analysis/statistics.h"
#include "model/analysis/transmission.h"
#include "model/core/text.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(cycle_figures)

namespace {

double angle_opposite(double side, double a, double b) {
    return std::acos((a * a + b * b - side * side) / (2 * a * b));
}

Column column_keyed(const Scene& scene, std::string_view part, std::string_view key) {
    for (const Column& column : columns_of(scene, named(scene, part)))
        if (column.key == key)
            return column;
    throw std::logic_error("no column has the key " + std::string(key));
}

std::string readout_labelled(const Scene& scene, std::string_view label) {
    for (const Readout& readout : readouts(scene, make_sweep(scene)))
        for (const auto& line : readout.lines)
            if (line[0] == label)
                return line[1];
    return "none";
}

double leading_degrees(const std::string& text) {
    return parse_number(text.substr(0, text.find("°"))).value_or(infinity);
}

} // namespace

BOOST_AUTO_TEST_CASE(the_transmission_angle_follows_the_law_of_cosines_and_is_folded_when_obtuse) {
    const Scene scene = FourBar{4, 1.5, 3, 2.8}.scene(0, 2);
    const Sweep sweep = make_sweep(scene);
    const Transmission loop = transmissions_of(scene).at(0);
    for (size_t degree = 0; degree < 360; degree += 15) {
        const double expected = angle_opposite(distance(polar(1.5, 2 * sweep.time(degree)), {4, 0}), 3, 2.8);
        CHECK_NEAR(loop.angle.of(sweep.samples.at(degree)), expected, 1e-9);
        CHECK_NEAR(loop.acute.of(sweep.samples.at(degree)), std::min(expected, pi - expected), 1e-9);
    }
    const std::string least = readout_labelled(scene, "Minimum transmission angle (acute)");
    CHECK_NEAR(leading_degrees(least), 180 - angle_opposite(5.5, 3, 2.8) / radians(1), 5e-3);
    CHECK_CONTAINS(least, "with crank at 180°");
}

BOOST_AUTO_TEST_CASE(an_offset_slider_crank_has_its_least_transmission_and_the_angle_between_its_limits) {
    const Scene scene = SliderCrank{1, 3, 0.5}.scene(0.123, 2);
    const Statistics acute = statistics_of(transmissions_of(scene).at(0).acute, make_sweep(scene));
    CHECK_NEAR(acute.least.value, std::acos(1.5 / 3), 1e-8);
    CHECK_CONTAINS(readout_labelled(scene, "Minimum transmission angle (acute)"), "60°, with crank at 270°");
    CHECK_NEAR(leading_degrees(readout_labelled(scene, "Angle between the limit positions")),
               (std::asin(0.5 / 2) - std::asin(0.5 / 4)) / radians(1), 5e-3);
}

BOOST_AUTO_TEST_CASE(a_peak_between_two_samples_is_found) {
    const Scene scene = FourBar().scene(radians(0.5), 2);
    const Statistics height = statistics_of(column_keyed(scene, "A", "y"), make_sweep(scene));
    CHECK_NEAR(height.most.value, 1.0, 1e-8);
    CHECK_NEAR(height.most.time, radians(89.5) / 2, 1e-7);
    CHECK_NEAR(height.least.value, -1.0, 1e-8);
    CHECK_NEAR(height.mean, 0.0, 1e-10);
}

BOOST_AUTO_TEST_CASE(a_load_that_jumps_between_two_samples_has_its_mean_and_peak) {
    // 10 N press down on a crank of 1 m while it is within 1 rad of the x axis.
    Builder make;
    const JointRef pin = make.joint({1, 0});
    make.drive(make.link(make.pivot({}), pin), 1, "motor");
    make.add(Force{.target = pin, .magnitude = 0, .formula_y = "if(cos(t) > cos(1), -10, 0)"});
    Sweep sweep = make_sweep(make.scene);
    BOOST_REQUIRE(sweep.is_cycle);
    refine(sweep, make.scene);
    const Statistics torque = statistics_of(column_keyed(make.scene, "motor", "torque"), sweep);
    // The trapezium rule is off by a twelfth of the square of a degree.
    CHECK_NEAR(torque.mean / (20 * std::sin(1) / (2 * pi)), 1.0, radians(1) * radians(1) / 11);
    CHECK_NEAR(torque.most.value, 10.0, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_level_is_found_each_time_that_it_is_passed_and_one_out_of_reach_never) {
    const Scene scene = SliderCrank().scene(0, 1);
    const auto moments = moments_where(scene, make_sweep(scene), column_keyed(scene, "B", "x"), std::array{3.0, 5.0});
    BOOST_REQUIRE(moments.size() == 2U);
    CHECK_NEAR(moments[0].time, angle_opposite(3, 1, 3), 1e-9);
    CHECK_NEAR(moments[1].time, 2 * pi - angle_opposite(3, 1, 3), 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
