// Sketching a path, and changing it on the canvas and in the inspector.
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "tests/support/paths.h"

#include "doc/format/templates.h"
#include "model/edit/waypoints.h"
#include "model/synthesis/path_goal.h"
#include "view/editor/copying.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A pixel is 0.5 mm, so the selected square has sides of 200.
struct SquareOnDesk : Desk {
    SquareOnDesk() : Desk(with_square()) { select("Square"); }

    static Scene with_square() {
        Scene scene;
        scene.add(path_through({{0, 0}, {0.1, 0}, {0.1, 0.1}, {0, 0.1}}, true, Joining::straight), "Square");
        return scene;
    }
    const PenPath& path() const { return part<PenPath>("Square"); }
    void double_click(Vec2 at) {
        click(at);
        editor().toolbox.press({editor().camera.to_screen(at), false, true});
        release(at);
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(path_tools)

BOOST_AUTO_TEST_CASE(a_stroke_is_one_step_that_selects_its_path_and_puts_the_tool_down) {
    Desk desk;
    desk.use("path");
    Toolbox& toolbox = desk.editor().toolbox;
    const auto pointer = [&](int i) { // the second half takes three times as long as the first
        return Pointer{.at = desk.editor().camera.to_screen(polar(0.05, 2 * pi * i / 100)),
                       .time = 0.01 * (i + 2 * std::max(i - 50, 0))};
    };
    toolbox.press(pointer(0));
    for (int i = 1; i <= 100; ++i)
        toolbox.move(pointer(i));
    CHECK_CONTAINS(toolbox.hint(), "Let go to close");
    toolbox.release(pointer(100));
    BOOST_TEST((desk.steps() == 1 && desk.last_step() == "Sketch Path"));
    BOOST_TEST(toolbox.current().name == std::string("select"));
    BOOST_REQUIRE(desk.editor().selection.sole() != nullptr);
    const Goal goal = goal_of(*desk.editor().selection.sole()->as<PenPath>());
    BOOST_TEST(goal.closed);
    CHECK_NEAR(goal.points[goal.points.size() / 2].angle, pi / 2, 0.015 * 2 * pi);
    BOOST_TEST((desk.undo() && desk.scene().objects().empty()));
}

BOOST_AUTO_TEST_CASE(clicked_points_can_be_dragged_and_end_at_the_first_the_last_or_with_enter) {
    for (const int ending : {0, 1, 2}) {
        Desk desk;
        desk.use("path");
        for (const Vec2 at : {Vec2{0, 0}, {0.05, 0}, {0.05, 0.05}})
            desk.click(at);
        desk.drag({0.05, 0}, {0.08, 0.01});
        BOOST_TEST(desk.steps() == 0U);
        if (ending == 2)
            desk.editor().toolbox.finish();
        else
            desk.click(Vec2{0.05, 0.05} * ending);
        const auto& path = desk.part<PenPath>("Path 1");
        BOOST_TEST((desk.steps() == 1 && path.points.size() == 3 && path.closed == (ending == 0)));
        CHECK_NEAR(path.points[1].position, (Vec2{0.08, 0.01}), 1e-12);
    }
}

BOOST_FIXTURE_TEST_CASE(points_are_moved_added_typed_and_deleted, SquareOnDesk) {
    drag({0.1, 0.1}, {0.12, 0.13});
    CHECK_NEAR(path().points[2].position, (Vec2{0.12, 0.13}), 1e-12);
    double_click({0.03, 0.001});
    BOOST_TEST((last_step() == "Add Point" && path().points.size() == 5));
    CHECK_NEAR(number_on(*this, "x"), 0.03, 1e-12);
    type_in(*this, "y", -0.02);
    type_in(*this, "timing", static_cast<int>(Timing::angles));
    type_in(*this, "angle", 0.25);
    BOOST_TEST((path().points[1].position.y == -0.02 && path().points[1].angle == 0.25));
    run(Action::remove);
    BOOST_TEST((path().points.size() == 4 && path().points[1].position == Vec2{0.1, 0}));
    for (const Vec2 corner : {Vec2{0, 0}, {0.1, 0}}) {
        click(corner);
        run(Action::remove);
    }
    CHECK_CONTAINS(last_message, "three distinct points");
    BOOST_TEST(path().points.size() == 3U);
    while (undo()) {
    }
    BOOST_TEST((scene() == with_square()));
}

BOOST_FIXTURE_TEST_CASE(the_whole_path_is_moved_scaled_and_turned, SquareOnDesk) {
    drag({0.109, 0.109}, {0.159, 0.159});
    CHECK_NEAR(path().points[2].position, (Vec2{0.15, 0.15}), 1e-12);
    drag({0.171, 0.075}, {0.075, 0.2});
    CHECK_NEAR(path().points[0].position, (Vec2{0.15, 0}), 1e-12);
    drag({0.05, 0}, {0.06, -0.02});
    CHECK_NEAR(path().points[0].position, (Vec2{0.16, -0.02}), 1e-12);
    BOOST_TEST((steps() == 3 && last_step() == "Move Path"));
}

BOOST_FIXTURE_TEST_CASE(a_stretch_is_painted_across_the_start_and_cleared_by_a_click, SquareOnDesk) {
    run(Action::emphasize);
    press({0, 0.04});
    for (const Vec2 at : {Vec2{0.002, 0.02}, {0.001, 0.001}, {0.03, -0.003}, {0.06, 0.002}})
        hover(at);
    release({0.06, 0.002});
    BOOST_TEST((steps() == 1 && editor().toolbox.current().name == std::string("select")));
    for (const Waypoint& point : goal_of(path()).points)
        if (const auto [x, y] = point.position; std::abs(x - 0.06) > 0.001 && std::abs(y - 0.04) > 0.001)
            BOOST_TEST(point.weight == (x < 0.06 && y < 0.04 ? marked_weight : 1));
    run(Action::emphasize);
    click({0.02, 0});
    BOOST_TEST(std::ranges::count(path().points, marked_weight, &Waypoint::weight) == 0);
}

BOOST_FIXTURE_TEST_CASE(the_region_comes_into_view_and_is_moved_and_resized, SquareOnDesk) {
    editor().camera.pixel = 0.0002;
    type_in(*this, "confines-pivots", true);
    const Box first = path().region();
    BOOST_TEST((editor().camera.view().contains(first.low) && editor().camera.view().contains(first.high)));
    drag(first.centre(), first.centre() + Vec2{0.01, -0.02});
    drag(first.low + Vec2{0.01, -0.02}, {-0.3, -0.4});
    const Box wished = goal_of(path()).wishes.pivots_within.value_or(Box());
    CHECK_NEAR(wished.low, (Vec2{-0.3, -0.4}), 1e-12);
    CHECK_NEAR(wished.high, (first.high + Vec2{0.01, -0.02}), 1e-12);
    type_in(*this, "confines-pivots", false);
    BOOST_TEST(!goal_of(path()).wishes.pivots_within);
}

BOOST_FIXTURE_TEST_CASE(a_pasted_path_lies_aside_and_moves_with_others_in_a_box, SquareOnDesk) {
    paste_parts(editor(), copy_parts(editor()));
    CHECK_NEAR(part<PenPath>("Square 2").points[0].position, (Vec2{0.015, -0.015}), 1e-12);
    drag({-0.05, -0.05}, {0.18, 0.14});
    BOOST_TEST(editor().selection.ids().size() == 2U);
    drag({0, 0.05}, {0.01, 0.05});
    CHECK_NEAR(path().points[0].position, (Vec2{0.01, 0}), 1e-12);
    CHECK_NEAR(part<PenPath>("Square 2").points[0].position, (Vec2{0.025, -0.015}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_traced_joint_gives_a_path_through_its_place) {
    Desk desk(load_template("fourbar"));
    const auto is_traced = [](const Object& object) { return object.is<Joint>() && object.as<Joint>()->traced; };
    const Object pen = *std::ranges::find_if(desk.scene().objects(), is_traced);
    desk.select(pen.name);
    desk.run(Action::path_from_trace);
    const auto& path = desk.part<PenPath>("Path 1");
    BOOST_TEST((desk.steps() == 1 && path.closed && path.pen == pen.id));
    CHECK_NEAR(path.points[0].position, pen.as<Joint>()->position, 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()
