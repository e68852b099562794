// Textbook problems typed in on the canvas, with no window.
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "tests/support/typist.h"

#include "doc/file/project_file.h"
#include "doc/format/templates.h"
#include "model/edit/dimensioning.h"
#include "model/edit/morphing.h"
#include "model/edit/validate.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(typed_dimensions)

BOOST_AUTO_TEST_CASE(each_size_of_each_linkage_among_the_templates_changes_by_itself) {
    for (const char* name : {"fourbar", "slider-crank", "quick-return", "jansen", "hoecken", "peaucellier"}) {
        const Scene start = load_template(name).mechanism;
        std::vector<NumberRef> sizes;
        for (const Object& object : start.objects())
            for (const OfferedDimension& offer : Dimensioning(start).own(object.id))
                if (offer.is_main && describe(start, offer.number).value().info.quantity == Quantity::length)
                    sizes.push_back(offer.number);
        BOOST_TEST(sizes.size() > 1U, name);
        for (const NumberRef& size : sizes) {
            BOOST_TEST_CONTEXT(name << ", " << title_of(start, size)) {
                Scene scene = start;
                const double wanted = 1.02 * get_number(start, size);
                BOOST_TEST(error_of([&] { set_number(scene, size, wanted); }) == "no error");
                validate(scene);
                BOOST_TEST(driver_giving_way(start, scene) == "");
                CHECK_NEAR(get_number(scene, size), wanted, 1e-9);
                for (const NumberRef& other : sizes)
                    if (other.owner != size.owner)
                        CHECK_NEAR(get_number(scene, other), get_number(start, other), 1e-9);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_crank_that_had_to_give_way_comes_back) {
    Typist desk(FourBar{0.05, 0.015, 0.04, 0.035}.scene(radians(170), 1));
    desk.run(Action::dimensions);
    BOOST_TEST(desk.enter("Distance O–Q", "80"));
    CHECK_CONTAINS(desk.last_message, "crank cannot be at 170°");
    BOOST_TEST(desk.enter("coupler: Length", "90"));
    CHECK_NEAR(desk.at("B"), (FourBar{80, 15, 90, 35}.rocker_tip(radians(170))), 1e-6);
}

BOOST_AUTO_TEST_CASE(values_that_do_not_fit_yet_are_refused_by_enter_and_wait_with_tab) {
    Typist desk(FourBar{0.01, 0.003, 0.009, 0.008}.scene(radians(40), 1));
    desk.editor().camera.pixel = 0.00004;
    desk.run(Action::dimensions);
    BOOST_TEST(!desk.enter("Distance O–Q", "100"));
    CHECK_CONTAINS(desk.entry().remark(), "up to about 20 mm");
    desk.fill({"100", "40", ""});
    CHECK_CONTAINS(desk.entry().remark(), "crank: Length = 40");
    BOOST_TEST(desk.steps() == 0U);
    desk.fill({"120"}); // now the three fit, though not at 40°
    BOOST_TEST(desk.steps() == 1U);
    desk.entry().set_text(0, "80");
    BOOST_TEST(desk.entry().accept());
    CHECK_NEAR(desk.at("B"), (FourBar{100, 40, 120, 80}.rocker_tip(radians(40))), 1e-6);
    BOOST_TEST(desk.steps() == 2U);
}

BOOST_AUTO_TEST_CASE(a_shaper_is_drawn_to_size) {
    Typist desk;
    desk.use("pivot");
    desk.tap({});
    desk.draw_to("100", "-90");
    desk.use("link");
    desk.tap({});
    desk.draw_to("100*cos(60)", "30"); // for a time ratio of 2
    desk.editor().toolbox.finish();
    desk.tap({0, -100});
    desk.draw_to("200", "75");
    desk.tap({110, 105});
    desk.use("guide");
    desk.tap({-120, 110});
    desk.draw_to("300", "0");
    desk.use("slider");
    desk.tap({-60, 110});
    desk.tap(desk.at("E"));
    desk.tap(lerp(desk.at("B"), desk.at("D"), 0.2));
    desk.tap(desk.at("C"));
    desk.select_at({-60, 110});
    BOOST_TEST(desk.enter("Guide 1: Offset from A", "95"));
    desk.select("Link 3");
    BOOST_TEST(desk.enter("Link 3: Length", "60"));
    desk.select("Link 1");
    BOOST_TEST(desk.enter("Link 1: Direction A→C", "30"));

    const Vec2 tip = Vec2{0, -100} + unit(polar(50, radians(30)) + Vec2{0, 100}) * 200;
    CHECK_NEAR(desk.at("D"), tip, 1e-6);
    CHECK_NEAR(desk.at("E"), (Vec2{tip.x + std::sqrt(3600 - std::pow(95 - tip.y, 2)), 95}), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_scissor_lift_is_drawn_to_size_and_resized) {
    Typist desk;
    desk.use("guide");
    desk.tap({});
    desk.draw_to("250", "0");
    desk.use("link");
    desk.tap({});
    desk.draw_to("200", "30");
    desk.editor().toolbox.finish();
    desk.tap({160, 0});
    desk.tap({0, 95});
    desk.use("joint");
    desk.tap(polar(100, radians(30)));
    desk.tap(lerp(desk.at("D"), desk.at("E"), 0.25));
    desk.use("reshape");
    desk.drag(desk.place("G"), desk.place("F"));
    desk.use("select");
    desk.select("Link 2");
    desk.open("Link 2: Length");
    desk.fill({"200", "", "100", "0"});
    desk.entry().close();
    CHECK_NEAR(desk.at("C"), polar(200, radians(30)), 1e-6);
    CHECK_NEAR(desk.at("D"), (Vec2{200 * std::cos(radians(30)), 0}), 1e-6);
    CHECK_NEAR(desk.at("E"), (Vec2{0, 100}), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_plate_takes_its_angle_from_the_last_side_on_the_side_of_the_pointer) {
    Typist desk;
    desk.use("plate");
    desk.tap({});
    desk.draw_to("80", "90");
    desk.draw_to("50", "60", {40, 40});
    BOOST_TEST(desk.entry().open_drawing());
    desk.entry().set_text(0, "-5");
    BOOST_TEST(!desk.entry().accept());
    desk.entry().close();
    desk.editor().toolbox.finish();
    CHECK_NEAR(desk.at("C"), (Vec2{0, 80} + polar(50, radians(-30))), 1e-9);
    BOOST_TEST(desk.count<Joint>() == 3);
}

BOOST_AUTO_TEST_CASE(a_formula_shows_opens_and_is_in_the_inspector_and_the_file) {
    Typist desk(load_template("fourbar").mechanism);
    desk.select("Q");
    BOOST_TEST(desk.enter("Distance O–Q", "ground = 95"));
    BOOST_TEST(std::ranges::any_of(desk.front().draw().items, [](const Primitive& item) {
        return std::holds_alternative<Label>(item) && std::get<Label>(item).text == "ground = 95 mm";
    }));
    desk.open("Distance O–Q");
    BOOST_TEST(desk.entry().slots()[0].text == "ground");
    desk.entry().close();
    BOOST_TEST(field_on(properties_of(desk), "distance").formula() == "ground");

    Typist reopened(read_project(project_bytes(desk.document.project(), Format::xml), Mode::mechanism).project);
    reopened.select("Q");
    BOOST_TEST(reopened.enter("Distance O–Q", "ground + 5"));
    CHECK_NEAR(reopened.at("Q"), (Vec2{100, 0}), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_locked_part_and_a_tool_that_draws_offer_nothing_to_click) {
    Typist desk(load_template("fourbar").mechanism);
    desk.select("Rocker");
    const auto buttons = [&] {
        desk.front().draw();
        return desk.entry().buttons().size();
    };
    BOOST_TEST(buttons() == 2U);
    desk.use("link");
    BOOST_TEST(buttons() == 0U);
    desk.use("select");
    desk.run(Action::locked);
    BOOST_TEST(buttons() == 0U);
    BOOST_TEST(!desk.entry().open_selected());
}

BOOST_AUTO_TEST_SUITE_END()
