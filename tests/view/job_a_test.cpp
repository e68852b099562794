// A textbook four-bar with a coupler point, through the tools and actions.
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "tests/support/typist.h"

#include "doc/format/templates.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Into an empty document, as the manual has it: the pivots A and B, the crank "Link 1" from A to C, the coupler
/// "Link 2" from C to D with the point E, the rocker "Link 3" from D to B, and "Driver 1". It is the open assembly.
void type_in_job_a(Typist& desk) {
    desk.use("pivot");
    desk.tap({});
    desk.draw_to("100", "0");
    desk.use("link");
    desk.tap({});
    desk.draw_to("40", "40");
    desk.tap({70, 50});
    desk.tap({100, 0});
    desk.use("joint");
    desk.tap(lerp(desk.at("C"), desk.at("D"), 0.3));
    desk.use("select");
    BOOST_TEST(desk.enter("Link 2: Distance C–E", "60"));
    BOOST_TEST(desk.enter("Link 2: Angle D–C–E", "30"));
    desk.select("Link 2");
    BOOST_TEST(desk.enter("Link 2: Length", "120"));
    desk.select("Link 3");
    BOOST_TEST(desk.enter("Link 3: Length", "80"));
    desk.select("Link 1");
    desk.run(Action::spin);
    const FormField speed = field_on(properties_of(desk), "speed");
    speed.attempt_typed("25 rad/s");
    speed.finish();
}

void check_job_a_pose(const Typist& desk, const char* crank_pin, const char* rocker_pin, const char* point) {
    const Vec2 a = polar(40, radians(40));
    const Vec2 b = dyad(a, 120, {100, 0}, 80, 1);
    CHECK_NEAR(desk.at(crank_pin), a, 1e-7);
    CHECK_NEAR(desk.at(rocker_pin), b, 1e-7);
    CHECK_NEAR(desk.at(point), a + polar(60, angle_of(b - a) + radians(30)), 1e-7);
}

} // namespace

BOOST_AUTO_TEST_SUITE(job_a)

BOOST_AUTO_TEST_CASE(it_is_typed_into_an_empty_document) {
    Typist desk;
    type_in_job_a(desk);
    check_job_a_pose(desk, "C", "D", "E");
    BOOST_TEST(desk.part<Driver>("Driver 1").speed == 25);
}

BOOST_AUTO_TEST_CASE(the_template_becomes_it_by_tab_and_each_value_is_one_step) {
    Typist desk(load_template("fourbar").mechanism);
    desk.select_at({7, 12});
    desk.open("Crank: Length");
    desk.fill({"40", "40", "120", "60", "30", "", "80"});
    BOOST_TEST(desk.entry().slots()[0].label == "Distance O–Q");
    BOOST_TEST(desk.entry().accept());
    check_job_a_pose(desk, "A", "B", "C");
    BOOST_TEST(desk.steps() == 5U);
}

BOOST_AUTO_TEST_SUITE_END()
