#include "model/edit/bindings.h"
#include "model/edit/structure.h"
#include "tests/support/checks.h"
#include "tests/support/pages.h"
#include "view/tuning/padlock_tool.h"

namespace mw::test {
namespace {

/// A four-bar whose crank OA is 20 mm long, and a path on the circle of 25 mm about (2 mm, 0).
Scene crank_and_circle() {
    Scene scene = FourBar{0.1, 0.02, 0.09, 0.08}.scene(1, 1);
    PenPath path{.joining = Joining::none};
    for (int i = 0; i < 12; ++i)
        path.points.push_back({Vec2{0.002, 0} + polar(0.025, i * pi / 6)});
    scene.add(path, "circle");
    return scene;
}

struct FittingDesk : Desk {
    FittingDesk() : Desk(crank_and_circle()) {
        select("A");
        run(Action::fit_to_path);
    }
    void fit() {
        run(Action::fit_to_path);
        jobs().finish();
    }
};

BOOST_AUTO_TEST_SUITE(fitting)

BOOST_FIXTURE_TEST_CASE(a_fit_is_one_step_and_tells_what_changed, FittingDesk) {
    fit();
    CHECK_NEAR(part<Link>("crank").length, 0.025, 1e-7);
    CHECK_NEAR(place("O"), (Vec2{0.002, 0}), 1e-7);
    BOOST_CHECK(part<PenPath>("circle").pen == named(scene(), "A") && part<Joint>("A").traced);
    BOOST_CHECK(steps() == 1 && last_step() == "Fit to Path");
    CHECK_CONTAINS(words_on(*this), "The error went from 5.2 mm to 0 mm.");
    CHECK_CONTAINS(words_on(*this), "crank: 20 → 25 mm");
    CHECK_CONTAINS(words_on(*this), "Pivot O: moved 2 mm");

    fit();
    CHECK_CONTAINS(words_on(*this), "No closer fit was found");
    BOOST_CHECK_EQUAL(steps(), 1U);
    undo();
    BOOST_CHECK(scene() == crank_and_circle());
    CHECK_CONTAINS(words_on(*this), "crank: 20 mm");
}

BOOST_FIXTURE_TEST_CASE(a_click_on_a_padlock_or_on_its_part_locks_it, FittingDesk) {
    const std::array pivot{Dimension::pivot(named(scene(), "O"))};
    click(padlocks_on(scene(), pivot, editor().camera.pixel)[0].at);
    fit();
    BOOST_CHECK(place("O") == Vec2{});
    CHECK_NEAR(part<Link>("crank").length, 0.025, 1e-4);

    click(lerp(place("O"), place("A"), 0.5));
    fit();
    CHECK_CONTAINS(words_on(*this), "Every pivot and length is locked");
    click(place("O"));
    fit();
    CHECK_NEAR(place("O"), (Vec2{0.002, 0}), 1e-5);
}

BOOST_FIXTURE_TEST_CASE(what_follows_a_formula_is_locked_until_it_is_unlocked, FittingDesk) {
    const NumberRef crank{named(scene(), "crank"), "length"};
    editor().edit("Name", [&](Scene& scene) { type_into(scene, crank, "r = 22"); });
    fit();
    CHECK_NEAR(part<Link>("crank").length, 0.022, 1e-12);
    CHECK_NEAR(place("O"), (Vec2{0.002, 0}), 1e-5);
    BOOST_TEST(formula_of(scene(), crank) == "r");

    command_on(*this, "Unlock all");
    fit();
    CHECK_NEAR(part<Link>("crank").length, 0.025, 1e-7);
    BOOST_TEST(formula_of(scene(), crank).empty());
}

BOOST_FIXTURE_TEST_CASE(no_padlock_covers_a_name_or_a_dimension, FittingDesk) {
    click(place("B"));
    run(Action::dimensions);
    editor().options.names = true;
    const double pixel = editor().camera.pixel;
    const std::vector<Padlock> padlocks =
        padlocks_on(scene(), dimensions_of(scene(), anatomy_of(scene(), named(scene(), "B"))), pixel);
    BOOST_TEST(padlocks.size() == 5U);
    std::set<std::string> texts;
    for (const Primitive& item : front().draw().items) {
        const auto* label = std::get_if<Label>(&item);
        if (label == nullptr || label->text == "Pen")
            continue;
        texts.insert(label->text);
        for (const Padlock& padlock : padlocks) {
            const Vec2 apart = (label->at - padlock.at) / pixel;
            BOOST_TEST((std::abs(apart.y) > 16 || std::abs(apart.x) > 10 + 6 * text_width(label->text)), label->text);
        }
    }
    for (const char* text : {"20 mm", "80 mm", "90 mm", "100 mm", "coupler", "rocker"})
        BOOST_TEST(texts.contains(text), text);
}

BOOST_FIXTURE_TEST_CASE(cancelling_closing_or_editing_leaves_the_mechanism_as_it_was, FittingDesk) {
    run(Action::fit_to_path);
    command_on(*this, "Cancel");
    jobs().finish();
    run(Action::fit_to_path);
    editor().edit("Rename", [](Scene& scene) { scene.object(named(scene, "B")).name = "tip"; });
    jobs().finish();
    run(Action::fit_to_path);
    editor().escape();
    jobs().finish();
    BOOST_CHECK(steps() == 1 && part<Link>("crank") == *crank_and_circle().get<Link>(named(scene(), "crank")));
}

BOOST_AUTO_TEST_CASE(it_asks_for_what_is_missing) {
    Desk desk(crank_and_circle());
    desk.select("circle");
    desk.run(Action::fit_to_path);
    CHECK_CONTAINS(words_on(desk), "Click the joint that should follow the path");
    desk.click(desk.place("B"));
    CHECK_CONTAINS(words_on(desk), "rocker: 80 mm");
    for (const auto& [name, cause] : {std::pair("motor", "No driver moves B"), {"circle", "There is no path"}}) {
        const std::array gone{named(desk.scene(), name)};
        desk.editor().edit("Delete", [&](Scene& scene) { remove_objects(scene, gone); });
        CHECK_CONTAINS(words_on(desk), cause);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace mw::test
