// From a sketch to a machine, through the real window and the real search.
#include "model/synthesis/path_goal.h"
#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "view/synthesis/gallery.h"

using namespace mw;
using namespace mw::test;

namespace {

struct Sketcher : Window {
    Sketcher() {
        click("Sketch path");
        draw_loop(middle_of("canvas"), {120, 70});
        BOOST_TEST_REQUIRE(wait_until([this] { return !gallery().offer().cards.empty(); }));
    }

    Gallery& gallery() const { return dynamic_cast<MechanismView&>(frame().front()).gallery(); }
    const PenPath& path() const { return scene()[gallery().subject()]; }
    bool previews(size_t card) const {
        return wait_until([&] { return frame().front().preview().card() == gallery().offer().cards.at(card).get(); });
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(gallery_window)

BOOST_AUTO_TEST_CASE(a_sketch_becomes_a_machine_that_draws_it) {
    Sketcher user;
    user.settle();
    const Scene sketched = user.scene();
    user.move_to(user.middle_of("card 2"));
    BOOST_TEST((user.previews(1) && user.scene() == sketched));

    user.click("card 1");
    BOOST_TEST_REQUIRE(user.scene().find(user.path().pen) != nullptr);
    BOOST_TEST((user.editor().playback.playing() && user.control("fit again").IsShownOnScreen()));
    Simulation motion(user.scene());
    const Goal goal = goal_of(user.path());
    double worst = 0;
    for (int frame = 0; frame < frames_a_second; ++frame, motion.step()) {
        const Vec2 pen = motion.shown().position(user.path().pen);
        const auto off = [&](const Waypoint& point) { return distance(point.position, pen); };
        worst = larger(worst, off(std::ranges::min(goal.points, {}, off)));
    }
    BOOST_TEST(worst < 0.03 * goal.diagonal());

    user.key('Z', wxMOD_CONTROL);
    BOOST_TEST(user.wait_until([&] { return user.scene() == sketched; }));
    BOOST_TEST(user.frame().front().preview().card() == nullptr);

    user.key(WXK_F6);
    for (int i = 0; i < 3; ++i) // past the family, Search longer and Close
        user.key(WXK_TAB);
    user.key(WXK_RIGHT);
    BOOST_TEST(user.previews(1));
    user.key(WXK_RETURN);
    BOOST_TEST(user.wait_until([&] { return user.gallery().offer().chosen == user.gallery().offer().cards[1]->key; }));
}

BOOST_AUTO_TEST_CASE(a_document_closes_in_the_middle_of_a_search_and_a_preview) {
    Sketcher user;
    user.gallery().search = [](const Goal&, const SearchOptions&, const Progress& progress, auto&&) -> Findings {
        for (;; wxMilliSleep(1))
            reached(progress, 0.5);
    };
    user.settle();
    user.gallery().search_longer();
    user.move_to(user.middle_of("card 1"));
    BOOST_TEST(user.previews(0));
    CHECK_CONTAINS(to_utf8(user.control("search longer").GetLabel()), "Cancel");
    user.frame().document()->Modify(false);
    user.frame().run(Action::close);
    user.settle();
    BOOST_TEST((user.frame().jobs().idle() && user.scene().objects().empty()));
}

BOOST_AUTO_TEST_SUITE_END()
