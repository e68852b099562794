// Move by, Rotate, Mirror, Flip assembly and joints on crossings, through their actions, pages and clicks.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(transforms)

namespace {

constexpr FourBar textbook_bars{0.1, 0.04, 0.12, 0.08};

Scene textbook_scene() {
    return textbook_bars.scene(radians(40), 25);
}

std::string notes_on(Desk& desk) {
    std::string notes;
    for (const Page::Item& item : properties_of(desk).items)
        if (const auto* words = std::get_if<Page::Words>(&item))
            notes += words->text + "\n";
    return notes;
}

/// Two links that cross at (0.06, 0.03), three fifths of the way along the first.
void draw_cross(Desk& desk) {
    desk.use("link");
    desk.drag({0, 0}, {0.1, 0.05});
    desk.drag({0.03, 0.06}, {0.09, 0});
    BOOST_TEST_REQUIRE(desk.count<Link>() == 2);
}

size_t pinned_links(const Desk& desk) {
    return std::ranges::count_if(desk.scene().objects(),
                                 [](const Object& it) { return it.is<Link>() && !it.as<Link>()->pins.empty(); });
}

} // namespace

BOOST_AUTO_TEST_CASE(nothing_changes_until_it_is_applied_as_one_step) {
    Desk desk(textbook_scene());
    desk.run(Action::move_by);
    type_in(desk, "x", 0.02);
    desk.editor().escape();
    BOOST_TEST(desk.steps() == 0U);
    BOOST_TEST(!desk.enabled(Action::apply_transform));

    desk.run(Action::move_by);
    type_in(desk, "x", 0.02);
    type_in(desk, "y", -0.01);
    BOOST_TEST((desk.scene() == textbook_scene()));
    desk.run(Action::apply_transform);
    BOOST_TEST(desk.steps() == 1U);
    BOOST_TEST(desk.last_step() == "Move");
    CHECK_NEAR(desk.place("B"), (textbook_bars.rocker_tip(radians(40)) + Vec2{0.02, -0.01}), 1e-15);
}

BOOST_AUTO_TEST_CASE(a_click_picks_the_centre_or_the_mirror_line) {
    Desk desk(textbook_scene());
    desk.run(Action::rotate);
    desk.click(desk.place("Q"));
    type_in(desk, "angle", radians(30));
    desk.run(Action::apply_transform);
    CHECK_NEAR(desk.place("O"), (Vec2{0.1, 0} + polar(0.1, radians(210))), 1e-15);

    desk.undo();
    desk.run(Action::mirror);
    desk.click(polar(0.02, radians(40)));
    desk.run(Action::apply_transform);
    CHECK_NEAR(desk.place("Q"), polar(0.1, radians(80)), 1e-15);
    BOOST_TEST(desk.part<Driver>("motor").speed == -25);
}

BOOST_AUTO_TEST_CASE(moved_copies_stand_in_a_row_with_their_own_drivers) {
    Desk desk(textbook_scene());
    desk.run(Action::move_by);
    type_in(desk, "y", 0.2);
    type_in(desk, "keep", true);
    type_in(desk, "copies", 2);
    BOOST_TEST(!desk.front().draw().items.empty());
    desk.run(Action::apply_transform);
    BOOST_TEST(desk.count<Driver>() == 3);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 3);
    CHECK_NEAR(desk.scene().position(desk.part<Link>("rocker 3").a), (Vec2{0.1, 0.4}), 1e-15);
}

BOOST_AUTO_TEST_CASE(a_refusal_is_on_the_page_and_changes_nothing) {
    Desk desk(textbook_scene());
    const auto check_refused = [&](const std::string& cause) {
        CHECK_CONTAINS(notes_on(desk), cause);
        desk.run(Action::apply_transform);
        CHECK_CONTAINS(desk.last_message, cause);
        BOOST_TEST(desk.enabled(Action::apply_transform));
    };
    desk.run(Action::copy_with_phase);
    type_in(desk, "copies", 2);
    check_refused("Copy 2 would lie exactly on the original");
    desk.select("Q");
    desk.run(Action::move_by);
    type_in(desk, "x", 1.0);
    check_refused("cannot follow that far");
    BOOST_TEST(desk.steps() == 0U);

    desk.editor().escape();
    desk.select("Q");
    desk.run(Action::locked);
    desk.run(Action::move_by);
    type_in(desk, "x", 0.001);
    check_refused("locked");
    BOOST_TEST((desk.place("Q") == Vec2{0.1, 0}));
}

BOOST_AUTO_TEST_CASE(flip_takes_the_only_dyad_in_the_pose_on_screen) {
    Desk desk(textbook_scene());
    desk.editor().seek(0.1);
    desk.run(Action::flip);
    BOOST_TEST(desk.last_step() == "Flip assembly");
    CHECK_NEAR(desk.place("B"), (FourBar{0.1, 0.04, 0.12, 0.08, -1}.rocker_tip(radians(40) + 2.5)), 1e-9);
}

BOOST_AUTO_TEST_CASE(flip_asks_which_of_several_dyads_and_says_if_there_is_none) {
    Desk desk(load_template("jansen").mechanism);
    desk.run(Action::flip);
    BOOST_TEST(desk.steps() == 0U);
    CHECK_CONTAINS(desk.editor().toolbox.hint(), "Click the joint");
    desk.click(desk.place("E"));
    const JansenLeg leg(radians(60), 0);
    CHECK_NEAR(desk.place("E") - desk.place("O"), dyad(leg.d, 0.0394, leg.c, 0.0367, 1), 1e-9);

    Desk gears(load_template("gear-pair").mechanism);
    gears.run(Action::flip);
    CHECK_CONTAINS(gears.last_message, "closed loop");
    BOOST_TEST(gears.steps() == 0U);
}

BOOST_AUTO_TEST_CASE(a_joint_near_a_crossing_snaps_to_it_and_pins_both_links) {
    Desk desk;
    draw_cross(desk);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 6);
    desk.use("joint");
    desk.hover({0.061, 0.0305});
    BOOST_TEST(desk.editor().toolbox.lit().size() == 2U);
    CHECK_CONTAINS(desk.editor().toolbox.hint(), "pin these together");
    desk.click({0.061, 0.0305});
    CHECK_NEAR(desk.scene().position(desk.scene().last_id()), (Vec2{0.06, 0.03}), 1e-12);
    BOOST_TEST(pinned_links(desk) == 2U);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 4);

    desk.undo();
    desk.click({0.06, 0.03}, true);
    BOOST_TEST(pinned_links(desk) == 1U);
}

BOOST_AUTO_TEST_CASE(a_pivot_or_the_end_of_a_link_pins_a_crossing_too) {
    Desk desk;
    draw_cross(desk);
    desk.drag({0.06, 0.1}, {0.06, 0.03});
    BOOST_TEST(pinned_links(desk) == 2U);
    desk.undo();
    desk.use("pivot");
    desk.click({0.06, 0.03});
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 2);
}

BOOST_AUTO_TEST_CASE(bodies_that_are_joined_already_are_not_welded_by_a_second_pin) {
    Desk desk(load_template("geared-five-bar").mechanism);
    desk.use("joint");
    desk.click(lerp(desk.place("B"), desk.place("C"), 0.15)); // on a rod, over the wheel that carries it
    BOOST_TEST(desk.steps() == 1U);
    BOOST_TEST(desk.editor().playback.degrees_of_freedom() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
