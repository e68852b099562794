// The textbook problems without their window: placing poses, and inserting what answers them.
#include "doc/file/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "view/textbook/textbook.h"

using namespace mw;
using namespace mw::test;

namespace {

struct TextbookDesk : Desk {
    using Desk::Desk;

    Textbook& book = dynamic_cast<MechanismView&>(front()).textbook();

    Offer offer_for(Action problem) {
        book.follow(problem);
        jobs().finish();
        return book.offer();
    }
    const Poses& poses() const { return scene()[book.poses()]; }
    void place_three_poses() {
        use("poses");
        drag({0, 0}, {0.05, 0});
        drag({0.02, 0.03}, {0.09, 0.05});
        drag({0.01, 0.06}, {0.02, 0.07});
        book.follow(Action::design_for_poses);
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(textbook_problems)

BOOST_AUTO_TEST_CASE(each_drag_adds_a_pose_of_the_same_body_until_there_are_five) {
    TextbookDesk desk;
    desk.place_three_poses();
    BOOST_CHECK(desk.front().dock() == Action::design_for_poses);
    BOOST_TEST(desk.steps() == 3U);
    CHECK_NEAR(desk.poses().length, 0.05, 1e-12);
    CHECK_NEAR(desk.poses().frames.at(2).origin, (Vec2{0.01, 0.06}), 1e-12);
    CHECK_NEAR(desk.poses().frames.at(2).angle, radians(45), 1e-12);
    desk.drag({-0.02, 0.07}, {-0.02, 0.1});
    desk.drag({-0.05, 0.06}, {-0.08, 0.1});
    BOOST_TEST(desk.poses().frames.size() == 5U);
    BOOST_TEST(desk.editor().toolbox.current().name == std::string("select"));
}

BOOST_AUTO_TEST_CASE(a_pose_is_moved_by_its_body_and_turned_by_its_tip) {
    TextbookDesk desk;
    desk.place_three_poses();
    desk.editor().escape();
    const Poses before = desk.poses();
    desk.drag({0.025, 0}, {0.035, -0.02});
    BOOST_TEST(desk.last_step() == "Move Pose");
    desk.drag({0.06, -0.02}, {0.01, -0.1});
    BOOST_TEST(desk.last_step() == "Turn Pose");
    CHECK_NEAR(desk.poses().frames[0].origin, (Vec2{0.01, -0.02}), 1e-12);
    CHECK_NEAR(desk.poses().frames[0].angle, -pi / 2, 1e-12);
    BOOST_CHECK(desk.poses().frames[1] == before.frames[1]);
    BOOST_CHECK(desk.undo() && desk.undo() && desk.poses() == before);
}

BOOST_AUTO_TEST_CASE(poses_go_along_when_their_scene_is_moved_turned_and_scaled) {
    Scene scene;
    const Ref<Poses> poses = scene.add(Poses{{{{1, 0}, 0.5}}, 2, true, {0, 1}, {3, 0}});
    transform(scene, {{10, 0}, pi / 2, 2});
    CHECK_NEAR(scene[poses].tip(scene[poses].frames[0]), (Vec2{10, 2} + polar(4, 0.5 + pi / 2)), 1e-12);
    CHECK_NEAR(scene[poses].first_pivot, (Vec2{8, 0}), 1e-12);
    const Ref<Poses> copy = insert(scene, scene, {0, 5}).at(0);
    CHECK_NEAR(scene[copy].second_pivot, (Vec2{10, 11}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_card_inserts_its_linkage_in_one_step_and_the_next_replaces_it) {
    TextbookDesk desk;
    desk.place_three_poses();
    const Offer offer = desk.offer_for(Action::design_for_poses);
    offer.cards.at(0)->choose();
    BOOST_TEST(desk.steps() == 4U);
    CHECK_NEAR(desk.place("Body tip"), (Vec2{0.05, 0}), 1e-9);
    const Scene first = desk.scene();
    offer.cards.at(1)->choose();
    BOOST_TEST((desk.steps() == 5U && desk.count<Driver>() == 1));
    BOOST_CHECK(desk.offer_for(Action::design_for_poses).chosen == offer.cards[1]->key);
    BOOST_CHECK(desk.undo() && desk.scene() == first);
    BOOST_CHECK(desk.offer_for(Action::design_for_poses).chosen == offer.cards[0]->key);
}

BOOST_AUTO_TEST_CASE(a_card_for_poses_that_have_since_changed_inserts_nothing) {
    TextbookDesk desk;
    desk.place_three_poses();
    const Offer offer = desk.offer_for(Action::design_for_poses);
    desk.undo();
    offer.cards.at(0)->choose();
    BOOST_TEST(desk.count<Link>() == 0);
}

BOOST_AUTO_TEST_CASE(a_crank_rocker_goes_beside_what_is_there_and_replaces_only_its_own_kind) {
    TextbookDesk desk(FourBar{0.4, 0.1, 0.35, 0.3}.scene(0, 1));
    const Box taken = bounds_of(desk.scene());
    desk.offer_for(Action::design_for_swing).cards.at(0)->choose();
    desk.book.swing.rocker = 0.05;
    desk.offer_for(Action::design_for_swing).cards.at(0)->choose();
    BOOST_TEST(desk.count<Driver>() == 2);
    CHECK_NEAR(desk.part<Link>("Rocker").length, 0.05, 1e-12);
    BOOST_CHECK_GT(bounds_of(desk.scene(), desk.scene().object(named(desk.scene(), "Crank"))).low.x, taken.high.x);
    desk.book.function.source = FunctionSource::table;
    desk.offer_for(Action::design_for_function).cards.at(0)->choose();
    BOOST_TEST(desk.count<Driver>() == 3);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_done_is_said_in_place_of_the_cards) {
    TextbookDesk desk;
    desk.book.function.formula = "sqrt(x - 60)";
    BOOST_TEST(desk.offer_for(Action::design_for_function).cards.empty());
    CHECK_CONTAINS(desk.book.advice().text, "no value at x = 30");
    desk.book.function = {.source = FunctionSource::table, .table = "0 0\n20 40\n40 0\n60 40\n80 0"};
    BOOST_CHECK(desk.offer_for(Action::design_for_function).cards.at(0)->is_poor);
    CHECK_CONTAINS(desk.book.advice().text, "These come nearest");
}

BOOST_AUTO_TEST_CASE(the_function_and_the_swing_come_back_from_a_file) {
    const FunctionQuestion function{.source = FunctionSource::table, .table = "40 60\n70 76\n", .ground = 0.1 / 3};
    const textbook::SwingProblem swing{.time_ratio = 1.4, .given = textbook::GivenLink::coupler};
    const Project project{.workspace = std::make_shared<Workspace>(Workspace{{.givens = givens_of(function, swing)}})};
    for (const Format format : {Format::xml, Format::json}) {
        FunctionQuestion read_function;
        textbook::SwingProblem read_swing;
        take_givens(read_function, read_swing,
                    read_project(project_bytes(project, format), Mode::mechanism).project.workspace->mechanism.givens);
        BOOST_CHECK(read_function == function);
        BOOST_CHECK(read_swing == swing);
    }
}

BOOST_AUTO_TEST_SUITE_END()
