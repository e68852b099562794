// Named values, and numbers that follow formulas through edits.
#include "model/edit/bindings.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace mw::test {
namespace {

/// Ground 100, crank 40, coupler 120 and rocker 80 mm, edited as the window does it.
struct Parametric {
    Scene scene = FourBar{0.1, 0.04, 0.12, 0.08}.scene(radians(40), 25);

    std::vector<std::string> edit(const std::function<void(Scene&)>& change) {
        Scene after = scene;
        change(after);
        std::vector<std::string> freed = follow_bindings(scene, after);
        validate(after);
        scene = after;
        return freed;
    }
    NumberRef number(const char* part, const char* key = "length") const { return {named(scene, part), key}; }
    void type(const char* part, const char* key, const std::string& text) {
        edit([&](Scene& now) { type_into(now, number(part, key), text); });
    }
    void define(const std::string& text) {
        edit([&](Scene& now) { define_value(now, text); });
    }
    double length(const char* link) const { return get_number(scene, number(link)); }
};

} // namespace

BOOST_AUTO_TEST_SUITE(bindings)

BOOST_FIXTURE_TEST_CASE(lengths_follow_a_value_together_and_keep_the_assembly, Parametric) {
    type("crank", "length", "a = 40");
    type("coupler", "length", "3*a");
    type("rocker", "length", "= coupler - 40");
    type("Q", "x", "2.5*a");
    // No one of the lengths could make this change alone.
    define("a = 200");
    CHECK_NEAR(length("crank"), 0.2, 1e-15);
    CHECK_NEAR(length("rocker"), 0.56, 1e-15);
    const Vec2 pin = scene.position(named(scene, "A"));
    CHECK_NEAR(distance(scene.position(named(scene, "B")), dyad(pin, 0.6, {0.5, 0}, 0.56, 1)), 0, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(a_value_may_be_a_formula_of_others_and_takes_its_units, Parametric) {
    define("F = 500 N");
    define("M = F*crank");
    BOOST_CHECK(scene.get<NamedValue>(named(scene, "M"))->quantity == Quantity::torque);
    type("crank", "length", "30");
    CHECK_NEAR(get_number(scene, number("M", "value")), 15, 1e-13);
    define("g = 9.81 m/s^2");
    edit([](Scene& now) { type_into(now, {{}, "gravity-y"}, "-g/2"); });
    define("g = 1.62 m/s^2");
    CHECK_NEAR(scene.settings.gravity.y, -0.81, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_names_its_cause, Parametric) {
    define("a = 40 mm");
    define("b = 2*a");
    type("rocker", "length", "b");
    const Scene before = scene;
    CHECK_CONTAINS(error_of([&] { define("c = c + 1"); }), "“c” refers to itself");
    CHECK_CONTAINS(error_of([&] { define("a = rocker/2"); }), "refers to itself, by way of");
    CHECK_CONTAINS(error_of([&] { type("crank", "length", "2*crank"); }), "“crank: Length” refers to itself");
    CHECK_CONTAINS(error_of([&] { type("crank", "length", "2*z"); }), "“z” is not known");
    CHECK_CONTAINS(error_of([&] { type("crank", "length", "motor.sped"); }), "speed");
    CHECK_CONTAINS(error_of([&] { define("a = 400"); }), "“rocker: Length” cannot be 800 mm");
    CHECK_CONTAINS(error_of([&] { define("a = -1"); }), "more than zero");
    CHECK_CONTAINS(error_of([&] { define("t = 1"); }), "means something else");
    CHECK_CONTAINS(error_of([&] { define("two words = 1"); }), "one word");
    CHECK_CONTAINS(error_of([&] { define("crank = 1"); }), "is taken");
    BOOST_CHECK(scene == before);
}

BOOST_FIXTURE_TEST_CASE(a_number_is_freed_by_typing_or_reshaping_but_not_by_motion, Parametric) {
    type("crank", "length", "a = 40");
    type("rocker", "length", "2*a");
    type("motor", "position", "theta = 40");
    BOOST_TEST(edit([&](Scene& now) { set_driver_position(now, named(now, "motor"), 2); }).empty());
    CHECK_NEAR(get_number(scene, number("motor", "position")), 2, 1e-9);
    define("theta = 60");
    CHECK_NEAR(get_number(scene, number("motor", "position")), pi / 3, 1e-9);
    const auto freed = edit([&](Scene& now) { reshape(now, {{named(now, "A"), {0.01, 0.03}}}); });
    BOOST_TEST(freed == std::vector<std::string>{"crank: Length"});
    type("rocker", "length", "85");
    define("a = 10");
    CHECK_NEAR(length("crank"), std::hypot(0.01, 0.03), 1e-12);
    CHECK_NEAR(length("rocker"), 0.085, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(formulas_keep_their_meaning_when_names_change_or_go, Parametric) {
    define("a = 40 mm");
    type("coupler", "length", "a + 2*crank");
    edit([&](Scene& now) { set_property(now, named(now, "a"), "name", std::string("曲柄")); });
    edit([&](Scene& now) { set_property(now, named(now, "crank"), "name", std::string("Input (1)")); });
    BOOST_TEST(formula_of(scene, number("coupler")) == "曲柄 + 2*\"Input (1)\"");
    edit([&](Scene& now) { remove_objects(now, std::array{named(now, "曲柄")}); });
    BOOST_TEST(formula_of(scene, number("coupler")) == "(40 mm) + 2*\"Input (1)\"");
    edit([&](Scene& now) { remove_objects(now, std::array{named(now, "Input (1)")}); });
    BOOST_TEST(formula_of(scene, number("coupler")).empty());
    CHECK_NEAR(length("coupler"), 0.12, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(copies_share_a_value_and_refer_to_each_other, Parametric) {
    type("crank", "length", "a = 40");
    type("coupler", "length", "3*crank");
    const Scene fragment = extract(scene, std::array{named(scene, "crank"), named(scene, "coupler")});
    edit([&](Scene& now) { insert(now, fragment, {0, 1}); });
    BOOST_TEST(formula_of(scene, number("coupler 2")) == "3*\"crank 2\"");
    define("a = 42");
    CHECK_NEAR(length("coupler 2"), 0.126, 1e-15);
    // The value has changed since they were copied, so these bring their own.
    edit([&](Scene& now) { insert(now, fragment, {0, 2}); });
    BOOST_TEST(formula_of(scene, number("crank 3")) == "a_2");
    CHECK_NEAR(length("coupler 3"), 0.12, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(a_value_without_a_unit_takes_that_of_its_first_use, Parametric) {
    define("a = 35");
    type("crank", "length", "a");
    BOOST_TEST(formula_of(scene, number("crank")) == "a");
    define("a = 3 cm");
    CHECK_NEAR(length("crank"), 0.03, 1e-15);
    define("b = 2");
    define("b = 2 in");
    CHECK_NEAR(get_number(scene, number("b", "value")), 0.0508, 1e-15);
    define("n = 3");
    type("coupler", "length", "40*n");
    CHECK_CONTAINS(error_of([&] { define("n = 3 mm"); }), "use “n” as a plain number");
}

BOOST_FIXTURE_TEST_CASE(no_limit_is_named_for_one_of_the_lengths_that_change_together, Parametric) {
    type("crank", "length", "a = 40");
    type("coupler", "length", "3*a");
    const std::string refusal = error_of([&] { define("a = 4"); }); // 4 + 12 + 80 is less than the ground
    CHECK_CONTAINS(refusal, "cannot be assembled");
    BOOST_TEST(refusal.find("about") == std::string::npos, refusal);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
