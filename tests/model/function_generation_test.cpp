// Four-bars that follow a function, and the tables and formulas that state one.
#include "tests/support/checks.h"

#include "model/synthesis/textbook/function_generation.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Its angles are those of the four-bar, less the offsets.
textbook::AngleTable angles_of(const FourBar& bar, double first, double last, int rows,
                               textbook::AnglePair offsets = {}) {
    textbook::AngleTable table;
    for (int i = 0; i < rows; ++i) {
        const double input = radians(std::lerp(first, last, 1.0 * i / (rows - 1)));
        table.push_back(
            {input - offsets.input, angle_of(bar.rocker_tip(input) - Vec2{bar.ground, 0}) - offsets.output});
    }
    return table;
}

double lengths_apart(const textbook::Linkage& it, const FourBar& bar) {
    return gap(it.input, bar.crank) + gap(it.coupler, bar.coupler) + gap(it.output, bar.rocker);
}

/// From the design's lengths alone, by the law of cosines.
double error_by_cosines(const textbook::FunctionDesign& design, const textbook::AngleTable& table) {
    const textbook::Linkage& it = design.linkage;
    const FourBar bar{it.output_pivot.x, it.input, it.coupler, it.output, static_cast<int>(it.branch)};
    double worst = 0;
    for (const auto& [input, output] : table) {
        const double reached = angle_of(bar.rocker_tip(input + design.input_offset) - it.output_pivot);
        worst = larger(worst, std::abs(std::remainder(reached - design.output_offset - output, 2 * pi)));
    }
    return worst;
}

} // namespace

BOOST_AUTO_TEST_SUITE(function_generation)

BOOST_AUTO_TEST_CASE(three_true_angles_give_freudensteins_four_bar) {
    const auto best = textbook::generate_function({angles_of({}, 40, 160, 3), true, 4}).at(0);
    BOOST_CHECK(best.keeps_angles() && best.is_exact());
    BOOST_CHECK_LT(lengths_apart(best.linkage, {}), 1e-6);
}

BOOST_AUTO_TEST_CASE(five_or_many_rows_of_a_four_bar_give_it_back_whatever_they_count_from) {
    Random random(3);
    for (const int rows : {5, 5, 5, 5, 12, 30}) {
        const FourBar bar{4, random.between(0.8, 1.2), random.between(3.2, 4), random.between(2.5, 3.2),
                          random.below(2) == 0 ? 1 : -1};
        const double first = random.between(-180, 180);
        const auto table = angles_of(bar, first, first + random.between(90, 250), rows,
                                     {random.between(-3, 3), random.between(-3, 3)});
        const auto designs = textbook::generate_function({table, false, 4});
        BOOST_CHECK(std::ranges::any_of(designs, [&](const textbook::FunctionDesign& design) {
            return design.is_exact() && lengths_apart(design.linkage, bar) < 1e-5;
        }));
    }
}

BOOST_AUTO_TEST_CASE(two_to_four_rows_are_met_exactly_in_several_ways) {
    for (const char* text : {"0 0\n90 40", "45 50\n90 80\n135 110", "0 0\n20 30\n45 55\n70 70"}) {
        const textbook::AngleTable table = textbook::table_from_text(text);
        const auto designs = textbook::generate_function({table, false});
        BOOST_CHECK_GE(designs.size(), 3U);
        BOOST_CHECK_GE(designs[0].least_transmission, radians(30));
        for (const textbook::FunctionDesign& design : designs)
            BOOST_CHECK_LT(error_by_cosines(design, table), 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(the_least_greatest_error_swings_evenly_about_zero) {
    // By Chebyshev's theorem, the best of five free dimensions reaches its greatest error six times, by turns above
    // and below.
    const auto table = textbook::table_from_scaled({"log10(x)", 1, 2, radians(60), radians(60)});
    const auto designs = textbook::generate_function({table, false});
    const auto best = std::ranges::min(designs, {}, &textbook::FunctionDesign::error);
    int peaks = 0;
    double last = 0;
    for (const double error : best.errors) {
        if (std::abs(error) > 0.8 * best.error && error * last <= 0) {
            ++peaks;
            last = error;
        }
    }
    BOOST_CHECK_GE(peaks, 6);
    for (const textbook::FunctionDesign& design : designs)
        CHECK_NEAR(design.error, error_by_cosines(design, table), 1e-8);
}

BOOST_AUTO_TEST_CASE(a_whole_turn_gets_a_crank) {
    const auto best = textbook::generate_function({angles_of({}, 0, 360, 25), true, 4}).at(0);
    BOOST_CHECK(best.travel.goes_round && best.is_exact());
    BOOST_CHECK_LT(lengths_apart(best.linkage, {}), 1e-5);
}

BOOST_AUTO_TEST_CASE(an_output_that_should_go_round_against_its_input_is_refused) {
    const auto table = textbook::table_from_text("0 0\n60 -60\n120 -120\n180 -180\n240 -240\n300 -300\n360 -360");
    CHECK_CONTAINS(error_of([&] { textbook::generate_function({table}); }), "comes near");
}

BOOST_AUTO_TEST_CASE(a_formula_of_the_angle_works_in_degrees_and_a_scaled_one_in_radians) {
    const auto table = textbook::table_from_formula("y = 40*sin(X) + atan(1)", radians(90), radians(30));
    CHECK_NEAR(table.front().output, radians(85), 1e-12);
    CHECK_NEAR(table.back().output, radians(65), 1e-12);
    const auto scaled = textbook::table_from_scaled({"sin(x)", 0, pi, radians(120), radians(50)});
    CHECK_NEAR(scaled[scaled.size() / 2].input, radians(60), 1e-12);
    CHECK_NEAR(scaled[scaled.size() / 2].output, radians(50), 1e-12);
}

BOOST_AUTO_TEST_CASE(tables_read_the_same_however_they_are_written) {
    for (const char* text :
         {"10 20.5\n30 -45", "\uFEFFInput\tOutput\r\n10\t20.5\r\n30\t-45\r\n\r\n", "10,20.5,\r30, -45",
          "10;20,5\n30;-45", "\"θ2\",\"θ4\"\n\"10\",\"20.5\"\n\"30\",\"-45\"", "  30°   −45°\n10° 20.5°\n30 -45",
          "１０，２０．５\n３０　－４５", "10 20,5\n30 -45", "Cam test\nno\tOutput\tInput\n1\t20.5\t10\n2\t-45\t30",
          "output angle input angle\n20.5 10\n-45 30", "10,0 20,5\n30 -45"}) {
        BOOST_TEST_CONTEXT(text) {
            const textbook::AngleTable table = textbook::table_from_text(text);
            BOOST_REQUIRE_EQUAL(table.size(), 2U);
            CHECK_NEAR((Vec2{table[0].input, table[0].output}), (Vec2{radians(10), radians(20.5)}), 1e-12);
            CHECK_NEAR((Vec2{table[1].input, table[1].output}), (Vec2{radians(30), radians(-45)}), 1e-12);
        }
    }
}

BOOST_AUTO_TEST_CASE(bad_tables_and_formulas_are_refused_with_the_cause) {
    const auto of_table = [](const std::string& text) { return error_of([&] { textbook::table_from_text(text); }); };
    CHECK_CONTAINS(of_table(""), "at least two rows");
    CHECK_CONTAINS(of_table("0 0\n\n10 ten"), "Line 3: “ten”");
    CHECK_CONTAINS(of_table("0 0\n10 20 30"), "Line 2 should have two");
    CHECK_CONTAINS(of_table("0 0\n10 20\n10 30"), "10° has two different");
    CHECK_CONTAINS(of_table("0 5\n10 5"), "never changes");
    CHECK_CONTAINS(of_table("0 5\n400 50"), "one turn at most");
    CHECK_CONTAINS(of_table(std::string(1'000'000, '\n')), "at most 1000 rows");
    const auto of_formula = [](const char* text) {
        return error_of([&] { textbook::table_from_formula(text, 0, 1); });
    };
    CHECK_CONTAINS(of_formula("2*t"), "“t” is not known");
    CHECK_CONTAINS(of_formula("1/x"), "no value at x = 0");
    CHECK_CONTAINS(of_formula("x^2"), "output would turn");
    CHECK_CONTAINS(error_of([] { textbook::table_from_scaled({"x", 2, 2, 1, 1}); }), "must differ");
    CHECK_CONTAINS(error_of([] { textbook::table_from_scaled({"7", 1, 2, 1, 1}); }), "never changes");
}

BOOST_AUTO_TEST_SUITE_END()
