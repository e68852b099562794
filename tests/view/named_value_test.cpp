// Formulas and named values, through the sidebar's pages.
#include "doc/file/project_file.h"
#include "model/edit/bindings.h"
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "view/forms/values_page.h"

namespace mw::test {
namespace {

struct ValueDesk : Desk {
    ValueDesk() : Desk(FourBar{0.1, 0.04, 0.12, 0.08}.scene(radians(40), 25)) {
        type_text("crank", "length", "a = 40");
        type_text("rocker", "length", "2*a");
    }
    void type_text(const char* part, const char* key, const std::string& text) {
        select(part);
        const FormField field = field_on(properties_of(*this), key);
        field.attempt_typed(text);
        field.finish();
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(named_values)

BOOST_FIXTURE_TEST_CASE(a_slider_moves_all_that_follows_as_one_step, ValueDesk) {
    const size_t before = steps();
    const FormField slider = field_on(values_page(*this), "value");
    for (const double a : {0.038, 0.035, 0.03}) {
        slider.attempt(a);
        const Scene& shown = editor().shown();
        const Vec2 expected = FourBar{0.1, a, 0.12, 2 * a}.rocker_tip(radians(40));
        CHECK_NEAR(distance(shown.position(named(shown, "B")), expected), 0, 1e-9);
    }
    slider.finish();
    BOOST_TEST(steps() == before + 1);
    undo();
    CHECK_NEAR(part<Link>("rocker").length, 0.08, 1e-15);
}

BOOST_FIXTURE_TEST_CASE(a_refused_formula_changes_nothing, ValueDesk) {
    const Scene before = scene();
    CHECK_CONTAINS(error_of([&] { type_text("a", "value", "rocker/2"); }), "refers to itself");
    CHECK_CONTAINS(error_of([&] { type_text("coupler", "length", "b = 9*a"); }), "coupler");
    editor().edits.finish("");
    BOOST_CHECK(scene() == before);
}

BOOST_FIXTURE_TEST_CASE(reshaping_says_which_formula_it_breaks, ValueDesk) {
    use("reshape");
    drag(place("B"), place("B") + Vec2{0.01, 0.01});
    CHECK_CONTAINS(last_message, "rocker: Length");
    BOOST_TEST(count<Binding>() == 1);
}

BOOST_FIXTURE_TEST_CASE(they_are_saved_and_a_value_changed_in_the_file_is_followed, ValueDesk) {
    for (const Format format : {Format::mechdoc, Format::xml, Format::json}) {
        const Loaded loaded = read_project(project_bytes(document.project(), format), Mode::mechanism);
        BOOST_CHECK(loaded.project == document.project());
        BOOST_TEST(loaded.warnings.empty());
    }
    Project edited = document.project();
    CHECK_CONTAINS(project_bytes(edited, Format::xml), "<mechwright version=\"2\"");
    const auto with_a = [&](double a) {
        edited.mechanism.get<NamedValue>(named(scene(), "a"))->value = a;
        return read_project(project_bytes(edited, Format::xml), Mode::mechanism);
    };
    CHECK_NEAR(get_number(with_a(0.035).project.mechanism, {named(scene(), "rocker"), "length"}), 0.07, 1e-15);
    const Loaded impossible = with_a(0.001);
    BOOST_CHECK(impossible.project == edited);
    CHECK_CONTAINS(impossible.warnings.at(0), "cannot be");

    edited.mechanism.add(Binding{{named(scene(), "rocker"), "length"}, "3*a"});
    CHECK_CONTAINS(error_of([&] { with_a(0.04); }), "“rocker: Length” has two formulas");
}

BOOST_FIXTURE_TEST_CASE(a_new_value_does_not_take_over_a_name_that_a_formula_uses, ValueDesk) {
    type_text("coupler", "length", "3*CRANK");
    editor().edit("", [](Scene& now) { define_value(now, "CRANK = 5 N"); });
    BOOST_TEST(formula_of(scene(), {named(scene(), "coupler"), "length"}) == "3*crank");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
