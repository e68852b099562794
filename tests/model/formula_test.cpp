// Formulas with units, names and comparisons, in loads and in number boxes.
#include "model/core/arithmetic.h"
#include "model/core/formula.h"
#include "model/core/formula_tokens.h"
#include "tests/support/checks.h"

using namespace mw;

namespace {

std::optional<Meaning> textbook_names(const std::string& name) {
    const std::map<std::string, Meaning> all{
        {"crank", {Quantity::length, 0.04}}, {"曲柄", {Quantity::length, 0.04}},
        {"s", {Quantity::length, 0.1}},      {"m", {Quantity::mass, 2}},
        {"n", {Quantity::plain, 3}},         {"theta", {Quantity::angle, pi / 6}},
        {"F", {Quantity::force, 500}},       {"Ram.vx", {Quantity::linear_speed}},
        {"Link 1.angle", {Quantity::angle}}, {"Rod (left).angle", {Quantity::angle}}};
    return all.contains(name) ? std::optional(all.at(name)) : std::nullopt;
}

WorkedOut in_box(const std::string& typed, Quantity quantity = Quantity::length,
                 LengthUnit lengths = LengthUnit::millimetre) {
    return work_out(typed, quantity, lengths, textbook_names);
}

struct TypedCase {
    const char* typed;
    Quantity quantity;
    double si;
};

std::vector<TypedCase> typed_cases() {
    using enum Quantity;
    const double root3 = std::sqrt(3.0);
    return {{"40*cos(30 deg)", length, 0.02 * root3},
            {"40*cos(30)", length, 0.02 * root3},
            {"40*cos(pi/6)", length, 0.02 * root3},
            {"４０×ｃｏｓ（３０°）", length, 0.02 * root3},
            {"crank*cos(30*pi/180)", length, 0.02 * root3},
            {"2*crank", length, 0.08},
            {"2*曲柄+5", length, 0.085},
            {"crank + 1 in", length, 0.0654},
            {"-(crank - 10)*n", length, -0.09},
            {"crank - (s - 10)", length, -0.05},
            {"n*10", length, 0.03},
            {"10/n/2", length, 0.01 / 6},
            {"sqrt(crank² + (30 mm)^2)", length, 0.05},
            {"hypot(crank, 30)", length, 0.05},
            {"max(crank, 45, 2 cm)", length, 0.045},
            {"2*pi*10", length, 0.02 * pi},
            {"crank*theta", length, 0.04 * pi / 6},
            {"if(crank ≥ 40 and not(n = 2), 1, 2 cm)", length, 0.001},
            {"theta + 10", angle, radians(40)},
            {"pi/n", angle, pi / 3},
            {"360/n", angle, 2 * pi / 3},
            {"atan2(crank, 40)", angle, pi / 4},
            {"atan(n/3)*180/pi", angle, pi / 4},
            {"20*n", angular_speed, 2 * pi},
            {"n*25 rad/s", angular_speed, 75},
            {"200 mm/s / crank", angular_speed, 5},
            {"F*crank", torque, 20},
            {"m*9.81 m/s^2", force, 19.62},
            {"2 N * m / m", force, 2},
            {"s / 2 s", linear_speed, 0.05},
            {"10*n", share, 0.3},
            {"n*10%", share, 0.3},
            {"2^n^2 - -2^2", plain, 516},
            {"round(s/crank + 0.1)", plain, 3}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(formulas)

BOOST_AUTO_TEST_CASE(a_box_works_out_units_and_its_formula_means_the_same_in_another_unit) {
    for (const auto& [typed, quantity, si] : typed_cases()) {
        BOOST_TEST_CONTEXT(typed) {
            const WorkedOut result = in_box(typed, quantity);
            CHECK_NEAR(result.value, si, 1e-13 * std::abs(si));
            if (!result.formula.empty())
                CHECK_NEAR(in_box(result.formula, quantity, LengthUnit::inch).value, si, 1e-13 * std::abs(si));
        }
    }
    BOOST_TEST(in_box("2*crank+5").formula == "2*crank + 5 mm");
    BOOST_TEST(in_box("40*cos(30)").formula.empty());
}

BOOST_AUTO_TEST_CASE(a_box_names_what_is_wrong) {
    const auto refusal = [](const char* typed, Quantity quantity = Quantity::length) {
        return error_of([&] { in_box(typed, quantity); });
    };
    CHECK_CONTAINS(refusal("2*rocker"), "“rocker” is not known");
    CHECK_CONTAINS(refusal("crank + theta"), "“crank” and “theta” have different units");
    CHECK_CONTAINS(refusal("crank*crank"), "cannot be given in mm");
    CHECK_CONTAINS(refusal("30 deg"), "cannot be given in mm");
    CHECK_CONTAINS(refusal("crank", Quantity::plain), "a plain number is needed");
    CHECK_CONTAINS(refusal("sin(crank)"), "“crank” must have no unit");
    CHECK_CONTAINS(refusal("3 mm^2"), "brackets");
    CHECK_CONTAINS(refusal("crank/0"), "divides by zero");
    CHECK_CONTAINS(refusal("Ram.vx*1 s"), "changes as the scene plays");
    CHECK_CONTAINS(refusal("2*t"), "changes as the scene plays");
    CHECK_CONTAINS(refusal("2*(crank"), "bracket");
    CHECK_CONTAINS(refusal("max()"), "wrong number of values");
    CHECK_CONTAINS(refusal("曲柄 $"), "character 4");
    CHECK_CONTAINS(refusal("2crank"), "write * to multiply");
}

BOOST_AUTO_TEST_CASE(a_load_formula_takes_inputs_in_si) {
    const Formula load("if(Ram.vx > 0 && Link 1.angle < 90°, -F, 2 kN*t) + \"Rod (left)\".angle", textbook_names);
    BOOST_TEST(load.inputs() == (std::vector<std::string>{"Ram.vx", "Link 1.angle", "Rod (left).angle"}));
    BOOST_TEST(load(3, std::array{0.1, 1.5, 7.0}) == -493);
    BOOST_TEST(load(3, std::array{0.1, 1.6, 7.0}) == 6007);
    BOOST_TEST(load(3, std::array{0.0, 1.5, 0.0}) == 6000);
    BOOST_TEST(load.uses_variable());
    BOOST_TEST(!Formula("F", textbook_names).uses_variable());
    CHECK_CONTAINS(error_of([] { Formula("if(Ram.vx < -50, 1, 0)", textbook_names); }), "as in 50 mm/s");
    CHECK_CONTAINS(error_of([] { Formula("90 < Link 1.angle", textbook_names); }), "as in 90 °");
}

BOOST_AUTO_TEST_CASE(any_name_can_be_spelled) {
    for (const char* name : {"Ram", "Link 12", "滑块", "Rod (left)", "3rd", "a\"b", "x+y", "and", "v1.2"})
        BOOST_TEST(names_in("2*" + formula_name(name, "vx")) == std::vector{name + std::string(".vx")});
    BOOST_TEST(formula_name("Link 12", "vx") == "Link 12.vx");
}

BOOST_AUTO_TEST_CASE(only_arithmetic_on_the_time_is_of_the_first_version) {
    BOOST_TEST(is_first_version_formula("2 ** T + max(t, 1e-3) * cos (PI)"));
    for (const char* later : {"t > 1", "2*crank", "5 mm", "floor(t)", "t and 1", "π", "t²", "lg(t)"})
        BOOST_TEST(!is_first_version_formula(later), later);
}

BOOST_AUTO_TEST_SUITE_END()
