// The tools that measure and that write notes.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "model/scene/queries.h"
#include "view/draw/caliper_figure.h"
#include "view/editor/note_writing.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The crank stands upright, so that A is (0, 30) mm, B is (120, 80) mm and Q is (120, 0) mm.
Scene upright_four_bar() {
    return FourBar{0.12, 0.03, 0.13, 0.08}.scene(pi / 2, 1);
}

Caliper measured_by(Desk& desk, std::initializer_list<Vec2> millimetres) {
    const size_t steps = desk.steps();
    desk.use("measure");
    for (const Vec2 at : millimetres)
        desk.click(at / 1000);
    BOOST_REQUIRE(desk.steps() == steps + 1);
    const Caliper caliper = *desk.editor().selection.sole()->as<Caliper>();
    return caliper;
}

void write_note(Desk& desk, const std::string& text, bool is_title = false) {
    BOOST_REQUIRE(note_to_write(desk.editor()) != nullptr);
    NoteWriting writing(desk.editor());
    writing.show("half typed", false);
    writing.show(text, is_title);
    writing.finish();
}

std::vector<std::string> canvas_labels(Desk& desk) {
    std::vector<std::string> texts;
    for (const Primitive& item : desk.front().draw().items)
        if (const auto* label = std::get_if<Label>(&item))
            texts.push_back(label->text);
    return texts;
}

} // namespace

BOOST_AUTO_TEST_SUITE(measure_tool)

BOOST_AUTO_TEST_CASE(what_is_clicked_decides_what_is_measured) {
    Desk desk(upright_four_bar());
    const auto value = [&](std::initializer_list<Vec2> clicks) {
        return value_of(desk.scene(), measured_by(desk, clicks));
    };
    const Vec2 a{0, 30};
    const Vec2 b{120, 80};
    const Vec2 q{120, 0};
    const Vec2 coupler{48, 50};
    const Vec2 rocker{120, 40};
    const double mu = std::atan2(12.0, 5.0);
    CHECK_NEAR(value({a, b, {50, 70}}), 0.13, 1e-12);
    CHECK_NEAR(value({b, a, {60, 120}}), 0.12, 1e-12);
    CHECK_NEAR(value({b, a, {180, 50}}), 0.05, 1e-12);
    CHECK_NEAR(value({b, {160, 40}}), 0.08, 1e-12);
    CHECK_NEAR(value({q, coupler, {70, 20}}), 0.08 * std::sin(mu), 1e-12);
    CHECK_NEAR(value({a, b, q, {100, 55}}), mu, 1e-12);
    CHECK_NEAR(value({coupler, rocker, {100, 55}}), mu, 1e-12);
    CHECK_NEAR(value({coupler, rocker, {140, 60}}), pi - mu, 1e-12);
    CHECK_NEAR(value({coupler, {60, 40}}), pi / 2 - mu, 1e-12);
    CHECK_NEAR(value({{0, 15}, rocker, {60, -20}}), 0.12, 1e-12); // parallel lines
    BOOST_TEST(desk.last_step() == "Add Measure");
    BOOST_TEST(std::ranges::count(canvas_labels(desk), "67.38°") == 2);

    desk.use("measure");
    desk.click({0.3, 0.3});
    CHECK_CONTAINS(desk.last_message, "nothing here to measure");
    BOOST_TEST(desk.count<Caliper>() == 10);
}

BOOST_AUTO_TEST_CASE(a_measure_leaves_the_pose_and_the_time_alone_and_its_value_can_be_dragged) {
    const Scene start = upright_four_bar();
    Desk desk(start);
    desk.editor().seek(pi / 2);
    const double time = desk.editor().playback.player().time();
    const Vec2 pin = polar(30, pi / 2 + time);
    measured_by(desk, {pin, {120, 0}, {45, -20}});
    BOOST_TEST(desk.editor().playback.player().time() == time);
    BOOST_CHECK(same_geometry(desk.scene(), start));

    const auto label = [&] { return figure_of(desk.editor().shown(), desk.part<Caliper>("Distance 1")).label; };
    desk.use("select");
    desk.drag(label(), {0.08, -0.04});
    CHECK_NEAR(label(), (Vec2{0.08, -0.04}), 1e-9);
    BOOST_TEST(desk.last_step() == "Move Measure");
    desk.editor().seek(0);
    BOOST_TEST(std::ranges::count(canvas_labels(desk), "123.69 mm") == 1);
}

BOOST_AUTO_TEST_CASE(a_note_is_typed_edited_and_emptied_in_one_step_each) {
    Desk desk(upright_four_bar());
    desk.use("note");
    desk.click({0, 0.12});
    write_note(desk, "习题 3\r\n\tOpen\n", true);
    BOOST_TEST(desk.part<Note>("Note 1").text == "习题 3\n Open");
    BOOST_TEST((desk.steps() == 1 && desk.last_step() == "Add Note" && desk.part<Note>("Note 1").is_title));
    BOOST_TEST(std::ranges::count(canvas_labels(desk), "习题 3") == 1);

    desk.drag({0.01, 0.12}, {0.03, 0.13});
    CHECK_NEAR(desk.part<Note>("Note 1").position, (Vec2{0.02, 0.13}), 1e-12);
    desk.editor().toolbox.press({.at = desk.editor().camera.to_screen({0.03, 0.13}), .doubled = true});
    BOOST_REQUIRE(desk.editor().toolbox.note_to_write.has_value());
    NoteWriting(desk.editor()).show("Dropped", false);
    BOOST_TEST(std::ranges::count(canvas_labels(desk), "Dropped") == 0);
    CHECK_CONTAINS(error_of([&] { NoteWriting(desk.editor()).show(std::string(5001, 'x'), false); }), "5000");
    write_note(desk, " ");
    BOOST_TEST((desk.count<Note>() == 0 && desk.steps() == 3));

    desk.undo();
    desk.select("Note 1");
    desk.run(Action::locked);
    BOOST_TEST(note_to_write(desk.editor()) == nullptr);
}

BOOST_AUTO_TEST_CASE(an_arrow_follows_the_part_that_its_tip_was_put_on) {
    Desk desk(upright_four_bar());
    desk.use("note");
    desk.drag({-0.05, 0.05}, {0, 0.015});
    write_note(desk, "");
    desk.editor().seek(1);
    const auto tip = [&] { return place_of(desk.editor().shown(), desk.part<Note>("Note 1").tip); };
    CHECK_NEAR(tip(), polar(0.015, pi / 2 + 1), 1e-9);
    desk.drag(tip(), {-0.04, -0.04});
    desk.editor().seek(2);
    CHECK_NEAR(tip(), (Vec2{-0.04, -0.04}), 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
