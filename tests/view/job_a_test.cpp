// A textbook four-bar with a coupler point, through the tools and actions.
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "tests/support/typist.h"

#include "doc/format/templates.h"
#include "view/print/printout.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Into an empty document, as the manual has it: the pivots A and B, the crank "Link 1" from A to C, the coupler
/// "Link 2" from C to D with the point E, the rocker "Link 3" from B to D, and "Driver 1". It is the open assembly.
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

/// The row that is called so, in the table that the window shows.
std::vector<std::string> job_a_row(Desk& desk, const std::string& name) {
    for (const ValueTable& table : desk.analysis().tables())
        for (const std::vector<std::string>& row : table.rows)
            if (row[0] == name)
                return row;
    throw std::logic_error("no row is called " + name);
}

/// By the loop's equation, differentiated once and twice. `side` is 1 for the open assembly and -1 for the crossed.
void check_job_a_answers(Desk& desk, int side) {
    const Vec2 crank = polar(40, radians(40));
    const Vec2 coupler = dyad(crank, 120, {100, 0}, 80, side) - crank;
    const Vec2 rocker = crank + coupler - Vec2{100, 0};
    const Vec2 arm = polar(60, angle_of(coupler) + radians(30));
    // The rates x of the coupler and y of the rocker for which known + x perp(coupler) = y perp(rocker).
    const auto rates_for = [&](Vec2 known) {
        return Vec2{dot(known, rocker), dot(known, coupler)} / cross(rocker, coupler);
    };
    const Vec2 pin_velocity = perp(crank) * 25;
    const Vec2 pin_acceleration = crank * -625;
    const Vec2 omega = rates_for(pin_velocity);
    const Vec2 alpha = rates_for(pin_acceleration - coupler * (omega.x * omega.x) + rocker * (omega.y * omega.y));

    const auto check_size = [](const std::string& cell, double value) { CHECK_NEAR(std::stod(cell) / value, 1, 5e-6); };
    const auto check_angle = [](const std::string& cell, Vec2 way) {
        CHECK_NEAR(std::remainder(std::stod(cell) - angle_of(way) / radians(1), 360), 0, 5e-4);
    };
    for (const auto& [name, way, rates] :
         {std::tuple("Link 2", coupler, Vec2{omega.x, alpha.x}), {"Link 3", rocker, {omega.y, alpha.y}}}) {
        const std::vector<std::string> row = job_a_row(desk, name);
        check_angle(row.at(1), way);
        check_size(row.at(2), rates.x);
        check_size(row.at(4), rates.y);
    }
    const std::vector<std::string> point = job_a_row(desk, "E");
    const Vec2 velocity = pin_velocity + perp(arm) * omega.x;
    const Vec2 acceleration = pin_acceleration + perp(arm) * alpha.x - arm * (omega.x * omega.x);
    check_size(point.at(3), norm(velocity));
    check_angle(point.at(4), velocity);
    check_size(point.at(7), norm(acceleration));
    check_angle(point.at(8), acceleration);
    check_angle(job_a_row(desk, "Link 2 at D").at(1), {dot(coupler, rocker), std::abs(cross(coupler, rocker))});
}

} // namespace

BOOST_AUTO_TEST_SUITE(job_a)

BOOST_AUTO_TEST_CASE(it_is_typed_into_an_empty_document) {
    Typist desk;
    type_in_job_a(desk);
    check_job_a_pose(desk, "C", "D", "E");
    BOOST_TEST(desk.part<Driver>("Driver 1").speed == 25);
}

BOOST_AUTO_TEST_CASE(both_assemblies_are_read_and_printed) {
    Typist desk;
    type_in_job_a(desk);
    desk.run(Action::analysis);
    desk.analysis().plots.in_radians = true;
    check_job_a_answers(desk, 1);
    desk.select("Link 3");
    desk.run(Action::flip);
    check_job_a_answers(desk, -1);

    const PrintOptions options{.title = "Problem 4-7", .note = "Crossed", .names = true, .table = true};
    const Printout printout(
        options, [&](DrawList& list) { desk.front().draw_for_paper(list, options); }, desk.front().value_tables(false),
        LengthUnit::millimetre);
    BOOST_TEST(printout.page_count() == 1U);
    std::set<std::string> words;
    for (const Primitive& item : printout.page(0).items)
        if (const auto* label = std::get_if<Label>(&item))
            words.insert(label->text);
    for (const std::string& word : {options.title, options.note, job_a_row(desk, "Link 3").at(4)})
        BOOST_TEST(words.contains(word), word);
}

BOOST_AUTO_TEST_CASE(lengths_that_are_named_while_drawing_follow_their_value) {
    Typist desk;
    desk.use("link");
    desk.tap({});
    desk.draw_to("=crank = 40", "40");
    BOOST_TEST((desk.entry().could_begin_name('c') && !desk.entry().could_begin_name('v')));
    desk.draw_to("3*crank", "");
    BOOST_TEST(desk.steps() == 2U);
    desk.use("select");
    desk.select("Link 1");
    BOOST_TEST(desk.enter("Link 1: Length", "crank = 30"));
    CHECK_NEAR(desk.part<Link>("Link 2").length, 0.09, 1e-15);
}

BOOST_AUTO_TEST_CASE(a_slider_crank_starts_at_the_origin_and_its_slider_on_the_guide_under_the_rod) {
    Typist desk;
    desk.use("guide");
    desk.drag({0.001, -0.001}, {0.2, 0});
    BOOST_TEST((desk.at("A") == Vec2{}));
    desk.use("link");
    desk.drag({0.02, 0.04}, {0.12, 0});
    desk.use("slider");
    desk.tap(desk.at("D"));
    desk.tap(desk.at("D"));
    BOOST_TEST((Id(desk.part<Slider>("Slider 1").guide) == named(desk.scene(), "Guide 1")));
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
