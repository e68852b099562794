// Charts, their cursor and their files, and the tools that go with analysis.
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include "model/core/text.h"
#include "model/edit/values.h"
#include "view/export/chart_files.h"

using namespace mw;
using namespace mw::test;

namespace {

constexpr SliderCrank engine{0.03, 0.1};

} // namespace

BOOST_AUTO_TEST_SUITE(plots)

BOOST_AUTO_TEST_CASE(the_chart_follows_a_reshaping_drag_before_it_ends) {
    Desk desk(engine.scene(0, 2));
    const auto stroke = [&] {
        const Curve travel = desk.analysis().chart().curves.at(0);
        return travel.high - travel.low;
    };
    CHECK_NEAR(stroke(), 0.06, 1e-9);
    desk.analysis().plots.picks = {{named(desk.scene(), "slider"), "travel"}};
    desk.use("reshape");
    desk.press({0.03, 0});
    desk.hover({0.04, 0});
    CHECK_NEAR(stroke(), 0.08, 1e-9);
    desk.editor().toolbox.cancel();
    CHECK_NEAR(stroke(), 0.06, 1e-9);
}

BOOST_AUTO_TEST_CASE(the_cursor_and_the_canvas_follow_each_other_also_between_frames_and_after_a_change_of_speed) {
    Desk desk(engine.scene(radians(30), 300));
    Editor& editor = desk.editor();
    const auto cursor = [&] {
        return desk.analysis().chart().x_at(desk.analysis()
                                                .study()
                                                ->sweep()
                                                .locate(desk.analysis().measure(), editor.playback.player().time())
                                                .value());
    };
    const auto crank = [&] { return unwrap(angle_of(editor.shown().position(named(desk.scene(), "A"))), pi); };
    for (int round = 0; round < 2; ++round) {
        desk.analysis().show_time(desk.analysis().chart().time_at(radians(10), 0));
        CHECK_NEAR(crank(), radians(10), 1e-9);
        editor.set_playing(true);
        editor.playback.elapse(0.1);
        CHECK_NEAR(cursor(), crank(), 1e-9);
        editor.edit("Speed", [&](Scene& scene) { set_property(scene, named(scene, "motor"), "speed", 7.0 + round); });
        editor.playback.elapse(0.1);
        CHECK_NEAR(cursor(), crank(), radians(0.51));
    }
}

BOOST_AUTO_TEST_CASE(the_table_is_one_for_excel_with_names_as_text_and_gaps_for_what_is_undetermined) {
    Scene scene = planetary(3, 2);
    const Id carrier = named(scene, "carrier");
    scene.object(carrier).name = "=行星架, 1";
    Desk desk(scene);
    desk.analysis().plots = {{{carrier, "omega"}, {named(scene, "sun mesh 0"), "tooth"}}, false};
    const ScratchFolder folder;
    export_chart(desk.analysis().chart(), folder / "a.csv");
    const auto lines = split(read_file(folder / "a.csv"), '\n');
    BOOST_TEST(lines.at(0) ==
               "\xEF\xBB\xBFTime (s),\"'=行星架, 1: Angular velocity (rpm)\",sun mesh 0: Tooth force (N)\r");
    const auto cells = split(lines.at(5), ',');
    CHECK_NEAR(parse_number(cells.at(1)).value_or(0), 2 / 3.5 * 60 / (2 * pi), 1e-9);
    BOOST_TEST(cells.at(2) == "\r");

    export_chart(desk.analysis().chart(), folder / "a.svg");
    CHECK_CONTAINS(read_file(folder / "a.svg"), "Undetermined: parts are redundant, or the drive locks itself");
    export_chart(desk.analysis().chart(), folder / "a.png");
    BOOST_TEST(read_file(folder / "a.png").substr(1, 3) == "PNG");
}

BOOST_AUTO_TEST_CASE(a_spring_drawn_in_free_space_hangs_a_weight_from_a_pivot) {
    Scene scene;
    scene.settings.gravity = {0, -9.81};
    scene.settings.damping = 20;
    Desk desk(scene);
    desk.use("spring");
    desk.drag({0, 0.05}, {0, 0});
    desk.editor().seek(4);
    const double sag = desk.part<Joint>("B").mass * 9.81 / desk.part<Spring>("Spring 1").stiffness;
    BOOST_TEST(sag > 0.01);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "B"), (Vec2{0, -sag}), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_link_that_stops_being_uniform_starts_from_its_even_spread) {
    Builder make;
    const Ref<Link> rod = make.rod(make.joint({}), make.joint({0, 2}), 3);
    set_property(make.scene, rod, "uniform", false);
    BOOST_TEST((make.scene[rod].bulk == Bulk{3, false, {1, 0}, 1}));
}

BOOST_AUTO_TEST_SUITE_END()
