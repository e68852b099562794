// The dock of motion programs without its window, and the cylinder's tool.
#include "doc/file/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/edit/values.h"
#include "view/program/program_page.h"
#include "view/program/programming.h"

using namespace mw;
using namespace mw::test;

namespace {

struct ProgramDesk : Desk {
    explicit ProgramDesk(std::string_view name) : Desk(load_template(name)) { work.follow(); }

    Programming& work = dynamic_cast<MechanismView&>(front()).programming();

    /// To a place on the diagram, in the units that it shows.
    void drag_grip(size_t grip, Vec2 to) {
        const LaneFrame frame = work.diagram().displacement();
        const Vec2 from = frame.place(work.curves().grips.at(grip));
        BOOST_REQUIRE(work.press(from));
        for (int i = 1; i <= 3; ++i) {
            work.drag(lerp(from, frame.place(to), i / 3.0));
            work.follow();
        }
        work.release();
    }
    void type(std::string_view key, const Value& value) {
        const FormField field = field_on(program_page(work), key);
        field.attempt(value);
        field.finish();
        work.follow();
    }
    double figure(size_t lane) const {
        return *parse_number(work.curves().lanes.at(lane).figure.substr(std::string_view("≤").size()));
    }
    double shown_length(std::string_view name) { return travel_of(editor().shown(), named(scene(), name)); }
};

} // namespace

BOOST_AUTO_TEST_SUITE(motion_programs)

BOOST_AUTO_TEST_CASE(one_drag_makes_a_cylinder_that_runs) {
    Builder made;
    made.rod(made.pivot({0, 0}), made.joint({0.1, 0}, "T"), 0.1);
    Desk desk(made.scene);
    desk.use("cylinder");
    desk.drag({0, -0.05}, {0.1, 0});
    BOOST_CHECK_EQUAL(desk.steps(), 1U);
    BOOST_CHECK_EQUAL(desk.count<Cylinder>(), 1);
    BOOST_CHECK_EQUAL(desk.count<Driver>(), 1);
    Simulation simulation(desk.scene());
    BOOST_CHECK_GT(position(state_at(simulation, 0.5), "T").y, 0.01);
    simulation.run_to(9);
    BOOST_CHECK(std::ranges::none_of(simulation.take_notices(), &Notice::is_fault));
}

BOOST_AUTO_TEST_CASE(the_excavator_digs_in_a_cycle_and_survives_a_file) {
    const Project project = load_template("excavator");
    Simulation simulation(project.mechanism);
    const Vec2 start = position(simulation, "Tooth");
    BOOST_CHECK_GT(distance(position(state_at(simulation, 4), "Tooth"), start), 0.1);
    CHECK_NEAR(position(state_at(simulation, 16), "Tooth"), start, 1e-10);
    BOOST_CHECK(simulation.take_notices().empty());
    for (const Format format : {Format::xml, Format::json}) {
        const Loaded loaded = read_project(project_bytes(project, format), Mode::mechanism);
        BOOST_CHECK(loaded.project.mechanism == project.mechanism);
        BOOST_CHECK(loaded.warnings.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_drag_moves_the_end_of_a_cams_rise_in_one_step) {
    ProgramDesk desk("cam");
    desk.drag_grip(0, {121, 15.1});
    const MotionSegments& segments = desk.part<Cam>("Cam").segments;
    CHECK_NEAR(segments[0].span, radians(120), 1e-12);
    CHECK_NEAR(segments[1].span, radians(60), 1e-12);
    CHECK_NEAR(segments[0].to, 0.015, 1e-12);
    BOOST_CHECK_EQUAL(desk.steps(), 1U);
    desk.undo();
    CHECK_NEAR(desk.part<Cam>("Cam").segments[0].span, pi / 2, 1e-12);
}

BOOST_AUTO_TEST_CASE(the_peaks_are_those_of_the_law_that_is_picked) {
    ProgramDesk desk("cam");
    CHECK_NEAR(desk.figure(1), 2 * 20 / (pi / 2), 0.01);
    CHECK_NEAR(desk.figure(2), 2 * pi * 20 / (pi * pi / 4), 0.01);
    desk.type("law", 1 + static_cast<int>(Law::harmonic));
    BOOST_CHECK(desk.part<Cam>("Cam").segments[0].law == Law::harmonic);
    BOOST_CHECK_EQUAL(desk.work.curves().lanes[3].figure, "∞");
}

BOOST_AUTO_TEST_CASE(the_least_base_circle_cures_a_steep_rise) {
    ProgramDesk desk("cam");
    desk.type("span", radians(50));
    BOOST_CHECK(!desk.work.curves().warnings.empty());
    BOOST_CHECK(desk.work.use_least_base_circle());
    desk.work.follow();
    BOOST_CHECK(desk.work.curves().warnings.empty());
    CHECK_NEAR(desk.figure(4), 30, 0.01);
}

BOOST_AUTO_TEST_CASE(a_drawn_outline_shows_its_motion) {
    ProgramDesk desk("cam");
    const Id cam = named(desk.scene(), "Cam");
    desk.editor().edit(
        "", [&](Scene& scene) { set_property(scene, cam, "outline", static_cast<int>(CamOutline::eccentric)); });
    desk.work.follow();
    BOOST_CHECK(desk.work.curves().grips.empty());
    const auto [low, high] = std::ranges::minmax(desk.work.curves().lanes.at(0).points, {}, &Vec2::y);
    CHECK_NEAR(high.y - low.y, 1000 * desk.part<Cam>("Cam").lift, 1e-3);
}

BOOST_AUTO_TEST_CASE(a_drivers_program_is_dragged_within_the_stroke_and_moves_the_mechanism) {
    ProgramDesk desk("excavator");
    desk.select("Stick cylinder");
    desk.work.follow();
    BOOST_CHECK_EQUAL(desk.work.subject()->name, "Stick valve");
    desk.drag_grip(5, {8, 60});
    CHECK_NEAR(desk.shown_length("Stick cylinder"), 0.08, 1e-10);
    desk.type("level", 0.09);
    CHECK_NEAR(desk.shown_length("Stick cylinder"), 0.09, 1e-10);
    BOOST_CHECK(desk.work.split());
    BOOST_CHECK_EQUAL(desk.part<Driver>("Stick valve").segments.size(), 7U);
}

BOOST_AUTO_TEST_CASE(a_pasted_table_puts_the_mechanism_at_its_first_row) {
    ProgramDesk desk("excavator");
    BOOST_CHECK(!desk.work.use_table("0 70\n0 60"));
    CHECK_CONTAINS(desk.last_message, "line 2");
    BOOST_CHECK(desk.work.use_table("t, length\n0, 70\n1, 60\n2, 70"));
    desk.work.follow();
    CHECK_NEAR(desk.shown_length("Boom cylinder"), 0.07, 1e-10);
    desk.drag_grip(0, {0, 66});
    CHECK_NEAR(desk.part<Driver>("Boom valve").positions.back().position, 0.066, 1e-12);
}

BOOST_AUTO_TEST_CASE(typing_a_length_moves_the_clock_and_keeps_the_start) {
    ProgramDesk desk("excavator");
    const Vec2 start = desk.place("Tooth");
    desk.select("Stick cylinder");
    type_in(desk, "position", 0.096);
    desk.jobs().finish();
    CHECK_NEAR(desk.editor().playback.player().time(), 2.5, 1e-6);
    CHECK_NEAR(desk.place("Tooth"), start, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_copy_has_its_own_cylinders_and_a_driver_goes_with_its_cylinder) {
    ProgramDesk desk("excavator");
    desk.run(Action::select_all);
    desk.run(Action::duplicate);
    BOOST_CHECK_EQUAL(desk.count<Cylinder>(), 6);
    Simulation simulation(desk.scene());
    simulation.run_to(8);
    BOOST_CHECK(simulation.take_notices().empty());
    desk.select("Boom cylinder");
    desk.run(Action::remove);
    BOOST_CHECK_EQUAL(desk.count<Driver>(), 5);
}

BOOST_AUTO_TEST_SUITE_END()
