// What the analysis shows of a pose, its files at a step, and its dock beside the blocks.
#include "tests/support/checks.h"
#include "tests/support/exporting_desk.h"

#include "doc/file/project_file.h"
#include "doc/format/workspace.h"
#include "model/analysis/transmission.h"
#include "view/plot/chart_drawing.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(analysis_view)

namespace {

constexpr FourBar problem{0.1, 0.04, 0.12, 0.08};

struct AnalysedFourBar : ExportingDesk {
    AnalysedFourBar() : ExportingDesk(problem.scene(radians(100.5), 25)) { run(Action::analysis); }

    bool shows_label(std::string_view start) {
        return std::ranges::any_of(front().draw().items, [&](const Primitive& item) {
            return std::holds_alternative<Label>(item) && std::get<Label>(item).text.starts_with(start);
        });
    }
};

double transmission_in_degrees(double crank) {
    const double diagonal = distance(polar(0.04, radians(crank)), {0.1, 0});
    return std::acos((0.12 * 0.12 + 0.08 * 0.08 - diagonal * diagonal) / (2 * 0.12 * 0.08)) / radians(1);
}

} // namespace

BOOST_FIXTURE_TEST_CASE(a_typed_angle_shows_its_pose_and_is_no_edit, AnalysedFourBar) {
    for (const char* typed : {"40", "400°", "80/2", "-320"}) {
        analysis().show_time(0);
        BOOST_TEST(analysis().go_to(typed));
        CHECK_NEAR(editor().shown().position(named(scene(), "B")), problem.rocker_tip(radians(40)), 1e-10);
        BOOST_TEST(analysis().tables().at(0).rows.at(0).at(1) == "40");
    }
    BOOST_TEST(steps() == 0U);
    BOOST_TEST(!analysis().go_to("3 mm"));
    BOOST_TEST(analysis().place_text() == "40°");
}

BOOST_FIXTURE_TEST_CASE(the_transmission_angle_is_written_at_whole_steps_of_the_crank, AnalysedFourBar) {
    const Column angle = transmissions_of(scene()).at(0).angle;
    analysis().plots.picks = {{angle.object, angle.key}};
    answers = {"30"};
    run(Action::export_plot_steps);
    const auto rows = exported_rows();
    BOOST_REQUIRE(rows.size() == 12U);
    for (size_t i = 0; i < rows.size(); ++i) {
        CHECK_NEAR(rows[i].at(1), 30.0 * static_cast<double>(i), 1e-7);
        CHECK_NEAR(rows[i].at(2), transmission_in_degrees(rows[i][1]), 1e-7);
    }
    answers = {"0.1 s"};
    run(Action::export_plot_steps);
    BOOST_TEST(exported_rows().size() == 3U);
    CHECK_NEAR(exported_rows().at(2).at(2), transmission_in_degrees(100.5 + 5 / radians(1)), 1e-7);
}

BOOST_FIXTURE_TEST_CASE(steps_of_the_crank_are_taken_whatever_length_is_on_the_axis, AnalysedFourBar) {
    analysis().plots.against = {named(scene(), "B"), "x"};
    answers = {"30 deg"};
    run(Action::export_plot_steps);
    const auto rows = exported_rows();
    BOOST_REQUIRE(rows.size() == 12U);
    for (size_t i = 0; i < rows.size(); ++i)
        CHECK_NEAR(rows[i].at(1), 1000 * problem.rocker_tip(radians(120 + 30.0 * static_cast<double>(i))).x, 1e-6);
}

BOOST_FIXTURE_TEST_CASE(the_cursor_takes_the_place_of_a_number_that_it_would_cover, AnalysedFourBar) {
    const auto has_tick_180 = [&](const char* pose) {
        BOOST_TEST(analysis().go_to(pose));
        const ChartCursor cursor = analysis().cursor();
        const DrawList list = ChartDrawing(analysis().chart(), {700, 250}).draw(&cursor);
        return std::ranges::any_of(list.items, [](const Primitive& item) {
            const auto* label = std::get_if<Label>(&item);
            return label != nullptr && label->text == "180" && label->anchor == 0.5;
        });
    };
    BOOST_TEST((has_tick_180("130") && !has_tick_180("165")));
}

BOOST_FIXTURE_TEST_CASE(a_bad_step_is_asked_for_again_with_its_fault, AnalysedFourBar) {
    for (const auto& [typed, fault] :
         {std::pair("0", "more than zero"), {"-5", "more than zero"}, {"1e-9", "rows"}, {"stride", "stride"}}) {
        answers = {typed};
        run(Action::export_plot_steps);
        CHECK_CONTAINS(last_question, fault);
    }
    BOOST_TEST(exported.empty());
}

BOOST_FIXTURE_TEST_CASE(the_axis_goes_back_to_the_driver_when_its_part_is_deleted, AnalysedFourBar) {
    analysis().plots.against = {named(scene(), "rocker"), "angle"};
    BOOST_TEST(analysis().chart().x_title == "rocker: Angle");
    CHECK_NEAR(analysis().chart().x_high, pi - std::acos((0.01 + 0.0064 - 0.0064) / (2 * 0.1 * 0.08)), 1e-6);
    select("rocker");
    run(Action::remove);
    BOOST_CHECK(analysis().chart().axis != Chart::Axis::quantity);
}

BOOST_FIXTURE_TEST_CASE(accelerations_and_centres_are_drawn_and_polygons_saved, AnalysedFourBar) {
    BOOST_TEST((!shows_label("25000 mm/s²") && !shows_label("P₁₃")));
    run(Action::acceleration_arrows);
    run(Action::instant_centres);
    BOOST_TEST(shows_label("25000 mm/s²"));
    BOOST_TEST(shows_label("P₁₃"));
    run(Action::export_polygons_svg);
    CHECK_CONTAINS(exported, "Acceleration polygon");
    CHECK_CONTAINS(exported, ">25000<");
}

BOOST_FIXTURE_TEST_CASE(blocks_and_plots_open_and_close_each_by_itself, AnalysedFourBar) {
    run(Action::blocks);
    BOOST_TEST((checked(Action::analysis) && checked(Action::blocks) && front().has_blocks_beside()));
    run(Action::analysis);
    BOOST_TEST((!checked(Action::analysis) && checked(Action::blocks) && !front().has_blocks_beside()));
    run(Action::analysis);
    run(Action::blocks);
    BOOST_TEST((checked(Action::analysis) && !checked(Action::blocks)));
}

BOOST_FIXTURE_TEST_CASE(the_choices_are_saved_with_a_document_that_stays_of_version_1, AnalysedFourBar) {
    analysis().plots.against = {named(scene(), "B"), "y"};
    analysis().tab = Analysis::Tab::table;
    for (const Action action : {Action::blocks, Action::instant_centres, Action::acceleration_arrows})
        run(action);
    Project project = document.project();
    project.workspace = std::make_shared<const Workspace>(Workspace{front().state()});
    const std::string bytes = project_bytes(project, Format::xml);
    CHECK_CONTAINS(bytes, "<mechwright version=\"1\"");
    Desk again(read_project(bytes, Mode::mechanism).project);
    BOOST_TEST(again.analysis().chart().x_title == "B: Position y");
    BOOST_CHECK(again.analysis().tab == Analysis::Tab::table);
    for (const Action action : {Action::analysis, Action::blocks, Action::instant_centres, Action::acceleration_arrows})
        BOOST_TEST(again.checked(action));
}

BOOST_AUTO_TEST_SUITE_END()
