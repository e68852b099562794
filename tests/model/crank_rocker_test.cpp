// Crank-rockers from their swing and time ratio, against the law of cosines.
#include "tests/support/checks.h"

#include "model/synthesis/textbook/crank_rocker.h"

using namespace mw;
using namespace mw::test;

namespace {

double angle_opposite(double side, double a, double b) {
    return std::acos((a * a + b * b - side * side) / (2 * a * b));
}

/// From its two dead centres. The ratio is NaN if it has none.
textbook::SwingProblem swing_problem_of(const FourBar& bar) {
    const double stretched = bar.coupler + bar.crank;
    const double folded = bar.coupler - bar.crank;
    const double theta =
        std::abs(angle_opposite(bar.rocker, folded, bar.ground) - angle_opposite(bar.rocker, stretched, bar.ground));
    return {angle_opposite(stretched, bar.rocker, bar.ground) - angle_opposite(folded, bar.rocker, bar.ground),
            (pi + theta) / (pi - theta), bar.rocker};
}

double least_transmission_of(const FourBar& bar) {
    return smaller(angle_opposite(bar.ground - bar.crank, bar.coupler, bar.rocker),
                   pi - angle_opposite(bar.ground + bar.crank, bar.coupler, bar.rocker));
}

FourBar four_bar_of(const textbook::Linkage& it) {
    return {it.output_pivot.x, it.input, it.coupler, it.output};
}

std::vector<FourBar> random_crank_rockers(size_t count) {
    Random random(8);
    std::vector<FourBar> bars;
    while (bars.size() < count)
        if (const FourBar bar{random.between(1.1, 5), 1, random.between(1.1, 5), random.between(1.1, 5)};
            least_transmission_of(bar) > radians(6))
            bars.push_back(bar);
    return bars;
}

} // namespace

BOOST_AUTO_TEST_SUITE(crank_rocker)

BOOST_AUTO_TEST_CASE(the_first_design_transmits_at_least_as_well_as_any_other_with_its_swing_and_ratio) {
    for (const FourBar& bar : random_crank_rockers(20)) {
        const textbook::SwingProblem problem = swing_problem_of(bar);
        const auto designs = textbook::design_crank_rockers(problem);
        BOOST_CHECK_GE(designs.at(0).least_transmission, least_transmission_of(bar) - 1e-7);
        for (const textbook::SwingDesign& design : designs) {
            const FourBar made = four_bar_of(design.linkage);
            CHECK_NEAR(swing_problem_of(made).swing, problem.swing, 1e-9);
            CHECK_NEAR(swing_problem_of(made).time_ratio, problem.time_ratio, 1e-9);
            CHECK_NEAR(design.swing, problem.swing, 1e-7);
            CHECK_NEAR(design.time_ratio, problem.time_ratio, 1e-6);
            CHECK_NEAR(design.least_transmission, least_transmission_of(made), 1e-7);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_second_length_gives_the_crank_rocker_back) {
    using enum textbook::GivenLink;
    for (const FourBar& bar : random_crank_rockers(8)) {
        for (const auto& [link, length] : {std::pair(crank, bar.crank), {coupler, bar.coupler}, {ground, bar.ground}}) {
            textbook::SwingProblem problem = swing_problem_of(bar);
            problem.given = link;
            problem.given_length = length;
            BOOST_CHECK(std::ranges::any_of(textbook::design_crank_rockers(problem), [&](const auto& design) {
                const FourBar made = four_bar_of(design.linkage);
                return gap(made.ground, bar.ground) + gap(made.crank, bar.crank) + gap(made.coupler, bar.coupler) <
                       1e-7;
            }));
        }
    }
}

BOOST_AUTO_TEST_CASE(without_a_quick_return_the_linkage_is_centric) {
    for (const textbook::SwingDesign& design : textbook::design_crank_rockers({radians(60), 1, 2})) {
        const FourBar it = four_bar_of(design.linkage);
        CHECK_NEAR(it.crank, 1, 1e-12);
        CHECK_NEAR(std::hypot(it.crank, it.ground), std::hypot(it.coupler, it.rocker), 1e-12);
        BOOST_CHECK_LT(design.least_transmission, radians(60));
    }
}

BOOST_AUTO_TEST_CASE(impossible_requests_name_their_cause) {
    const auto refusal = [](const textbook::SwingProblem& problem) {
        return error_of([&] { textbook::design_crank_rockers(problem); });
    };
    using enum textbook::GivenLink;
    CHECK_CONTAINS(refusal({pi}), "less than 180°");
    CHECK_CONTAINS(refusal({1, 0.8}), "at least 1");
    CHECK_CONTAINS(refusal({1, 1.2, 0}), "more than zero");
    CHECK_CONTAINS(refusal({radians(60), 5.1}), "time ratio of 5 or more");
    CHECK_CONTAINS(refusal({radians(60), 4.9}), "would jam");
    CHECK_CONTAINS(refusal({radians(60), 1.25, 0.08, ground, 1}), "too long");
    CHECK_CONTAINS(refusal({radians(60), 1.25, 0.08, coupler, 0.01}), "too short");
    CHECK_CONTAINS(refusal({radians(60), 1, 0.08, crank, 0.03}), "fix the crank at 40 mm");
}

BOOST_AUTO_TEST_SUITE_END()
