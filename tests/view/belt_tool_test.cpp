// Laying belts and ropes with the pointer, and how they are drawn.
#include "tests/support/checks.h"

#include "doc/format/templates.h"
#include "model/edit/values.h"
#include "tests/support/desk.h"
#include "view/draw/belt_track.h"

using namespace mw;
using namespace mw::test;

namespace {

void place_two_pulleys(Desk& desk) {
    desk.use("pulley");
    desk.drag({0, 0}, {0.02, 0});
    desk.use("pulley");
    desk.drag({0.12, 0}, {0.16, 0});
    desk.use("belt");
}

const Belt& only_belt(const Scene& scene) {
    return *std::ranges::find_if(scene.objects(), &Object::is<Belt>)->as<Belt>();
}

} // namespace

BOOST_AUTO_TEST_SUITE(belt_tools)

BOOST_AUTO_TEST_CASE(a_click_on_each_pulley_and_the_first_again_makes_a_belt_which_shift_crosses) {
    for (const bool crossed : {false, true}) {
        Desk desk;
        place_two_pulleys(desk);
        desk.click({0, 0});
        desk.click({0.13, 0.02}, crossed);
        desk.click({0.01, 0.01});
        BOOST_TEST_REQUIRE(desk.count<Belt>() == 1);
        const Belt& belt = only_belt(desk.scene());
        BOOST_TEST((belt.endless && belt.wraps.size() == 2 && desk.last_step() == "Add Belt"));
        BOOST_TEST((belt.wraps[0].clockwise != belt.wraps[1].clockwise) == crossed);

        desk.use("select");
        desk.click({0.16, 0}); // the handle in the middle of its arc
        const Belt& changed = only_belt(desk.scene());
        BOOST_TEST((changed.wraps[0].clockwise == changed.wraps[1].clockwise) == crossed);
    }
}

BOOST_AUTO_TEST_CASE(a_rope_leaves_its_drum_on_the_side_that_is_clicked_and_ends_in_a_weight) {
    for (const double side : {0.012, -0.012}) {
        Desk desk;
        place_two_pulleys(desk);
        desk.click({0, side});
        desk.click({0.12, 0.02});
        desk.click({0.16, -0.1});
        BOOST_TEST_REQUIRE(desk.count<Belt>() == 1);
        const Belt& rope = only_belt(desk.scene());
        BOOST_TEST((!rope.endless && rope.form == Belt::Form::rope && rope.wraps[1].clockwise));
        BOOST_TEST(route_of(desk.scene(), rope).start_of(0).y * side > 0);
        const Joint& weight = *desk.scene().get<Joint>(rope.wraps[2].part);
        BOOST_TEST((!weight.fixed && weight.mass > 0));
    }
}

BOOST_AUTO_TEST_CASE(dragging_an_axle_takes_the_belt_along) {
    Desk desk(load_template("belt-drive").mechanism);
    desk.drag({0.12, 0}, {0.2, 0.04});
    CHECK_NEAR(desk.place("Q"), (Vec2{0.2, 0.04}), 1e-9);
}

BOOST_AUTO_TEST_CASE(the_rollers_of_a_chain_stay_between_the_teeth) {
    Scene scene = load_template("belt-drive").mechanism;
    set_property(scene, named(scene, "Belt"), "form", static_cast<int>(Belt::Form::chain));
    Simulation simulation(scene);
    const size_t rollers = BeltTrack(scene, only_belt(scene)).marks().size();
    for (int frame = 0; frame < 40; ++frame) {
        simulation.step();
        const Scene& shown = simulation.shown();
        const std::vector<Frame> marks = BeltTrack(shown, only_belt(shown)).marks();
        BOOST_TEST(marks.size() == rollers);
        const Frame wheel = frame_of(shown, named(shown, "Large pulley"));
        int seated = 0;
        for (const Frame& mark : marks) {
            if (mark.origin.x < wheel.origin.x)
                continue;
            CHECK_NEAR(std::remainder(angle_of(wheel.to_local(mark.origin)) * 40 / (2 * pi), 1), 0.0, 1e-3);
            ++seated;
        }
        BOOST_TEST(std::abs(seated - 20) <= 1);
    }
}

BOOST_AUTO_TEST_CASE(a_slack_rope_hangs_down_and_is_drawn_as_long_as_it_is) {
    Builder make;
    const Belt rope{.wraps = {{make.pivot({})}, {make.pivot({0.2, 0})}}, .endless = false, .slack = 0.004};
    const std::vector<Vec2> points = BeltTrack(make.scene, rope).points();
    double length = 0;
    for (size_t i = 1; i < points.size(); ++i)
        length += distance(points[i - 1], points[i]);
    CHECK_NEAR(length, 0.204, 1e-4);
    BOOST_TEST(points[points.size() / 2].y < -0.01);
}

BOOST_AUTO_TEST_SUITE_END()
