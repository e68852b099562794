// From one Jansen leg to six, mirrored in pairs and 120 degrees apart, on one crankshaft with one motor.
#include "tests/support/checks.h"
#include "tests/support/meter.h"
#include "tests/support/pages.h"

#include "doc/file/project_file.h"
#include "doc/format/templates.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(job_d)

namespace {

/// The template's crank.
constexpr Vec2 crank_axle{0.038, 0.0078};
constexpr double crank_start = radians(60);
constexpr double crank_speed = radians(120);

/// The mirrored leg hangs on the same pin, which it sees at the mirrored angle.
Vec2 expected_foot(int pair, bool is_mirrored, double t) {
    const double pin = crank_start + crank_speed * t + pair * radians(120);
    const Vec2 foot = JansenLeg(is_mirrored ? pi - pin : pin, 0).foot;
    return crank_axle + Vec2{is_mirrored ? -foot.x : foot.x, foot.y};
}

void make_six_legs(Desk& desk) {
    desk.run(Action::mirror);
    type_in(desk, "keep", true);
    desk.run(Action::apply_transform);
    desk.run(Action::copy_with_phase);
    type_in(desk, "angle", radians(120));
    type_in(desk, "copies", 2);
    desk.run(Action::apply_transform);
}

/// `start` is the time at which the template had the scene's pose.
void check_feet(const Scene& scene, double start = 0) {
    const std::array feet{"Foot", "Foot 2", "Foot 3", "Foot 4", "Foot 5", "Foot 6"};
    Simulation simulation(scene);
    for (int step = 0; step <= 12; ++step) {
        const double t = 0.26 * step;
        const Simulation now = state_at(simulation, t);
        for (int leg = 0; leg < 6; ++leg)
            CHECK_NEAR(position(now, feet.at(leg)), expected_foot(leg / 2, leg % 2 == 1, start + t), 1e-9);
    }
    BOOST_TEST(!simulation.machine().has_fault());
}

} // namespace

BOOST_AUTO_TEST_CASE(two_commands_make_six_legs_that_one_motor_walks) {
    const Scene one_leg = load_template("jansen").mechanism;
    Desk desk(one_leg);
    make_six_legs(desk);
    BOOST_TEST(desk.steps() == 2U);
    BOOST_TEST(desk.count<Driver>() == 1);
    BOOST_TEST(desk.count<Plate>() == 6 * 2);
    BOOST_TEST(desk.count<Link>() == 6 * 4 + 1);
    BOOST_TEST(desk.count<Joint>() == 6 * 5 + 3 + 3); // three crank pins and three pivots
    BOOST_TEST(desk.part<Link>("Crank").pins.size() == 2U);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 1);
    check_feet(desk.scene());
    std::map<std::string, int> plates_by_colour;
    for (const Object& object : desk.scene().objects())
        if (object.is<Plate>())
            ++plates_by_colour[object.colour ? colour_text(*object.colour) : ""];
    BOOST_TEST(plates_by_colour.size() == 3U); // one for each pair
    BOOST_TEST(plates_by_colour[""] == 4);

    const std::string file = project_bytes(desk.document.project(), Format::xml);
    CHECK_CONTAINS(file, "<mechwright version=\"1\"");
    check_feet(read_project(file, Mode::mechanism).project.mechanism);

    BOOST_TEST((desk.undo() && desk.undo()));
    BOOST_TEST(std::ranges::equal(desk.scene().objects(), one_leg.objects()));
}

BOOST_AUTO_TEST_CASE(it_works_on_a_leg_that_is_walking_and_selected) {
    Desk desk(load_template("jansen").mechanism);
    desk.editor().seek(1.1);
    desk.editor().set_playing(true);
    desk.run(Action::select_all);
    desk.run(Action::mirror);
    type_in(desk, "keep", true);
    desk.run(Action::apply_transform);
    desk.run(Action::select_all);
    desk.run(Action::copy_with_phase);
    type_in(desk, "angle", radians(120));
    type_in(desk, "copies", 2);
    desk.run(Action::apply_transform);
    BOOST_TEST(desk.count<Driver>() == 1);
    check_feet(desk.scene(), 1.1);
}

BOOST_AUTO_TEST_CASE(the_motor_supplies_the_power_that_the_six_legs_take) {
    Desk desk(load_template("jansen").mechanism);
    make_six_legs(desk);
    const double t = 0.4;
    const double h = 1e-5;
    const double rate =
        (Meter(desk.scene(), t + h)["energy.total"] - Meter(desk.scene(), t - h)["energy.total"]) / (2 * h);
    BOOST_TEST(Meter(desk.scene(), t)["Motor.torque"] * crank_speed == rate, boost::test_tools::tolerance(1e-5));
}

BOOST_AUTO_TEST_SUITE_END()
