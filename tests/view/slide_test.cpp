// What makes a drawing fit for a slide: shades, the length of guides, and the playback speed.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "view/draw/guide_ends.h"
#include "view/draw/shades.h"
#include "view/editor/playback_speeds.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(slides)

namespace {

/// In the channel that differs most, of 255.
int contrast_between(Colour a, Colour b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

} // namespace

BOOST_AUTO_TEST_CASE(bodies_that_share_a_joint_or_a_mesh_differ_in_shade) {
    for (const Scene& scene : {jansen_legs(2, 1), test::planetary(3, 1)}) {
        const Shades shades(scene);
        int pairs = 0;
        for (const Object& a : scene.objects())
            for (const Object& b : scene.objects())
                if (a.id < b.id && a.has(Trait::body) && b.has(Trait::body) && !a.colour && !b.colour &&
                    are_joined(scene, a.id, b.id)) {
                    ++pairs;
                    BOOST_TEST(contrast_between(shades.of(a), shades.of(b)) >= 25, a.name << " and " << b.name);
                }
        BOOST_TEST(pairs >= 6);
    }
}

BOOST_AUTO_TEST_CASE(a_shade_is_drawn_and_outlasts_new_parts_and_a_chosen_colour_is_kept) {
    Builder make{FourBar().scene(1, 1)};
    const Id coupler = named(make.scene, "coupler");
    const Colour shade = Shades(make.scene).of(make.scene.object(coupler));
    const Id added = make.link(named(make.scene, "A"), make.joint({1, 3}));
    make.scene.object(added).colour = rgb(0x123456);
    Desk desk(make.scene);
    const DrawList picture = desk.front().draw();
    const auto is_drawn_in = [&](Colour colour, std::string_view end) {
        return std::ranges::any_of(picture.items, [&](const Primitive& item) {
            const auto* bar = std::get_if<Capsule>(&item);
            return bar != nullptr && bar->a == desk.place("A") && bar->b == desk.place(end) &&
                   contrast_between(bar->paint.fill, colour) == 0;
        });
    };
    BOOST_TEST(is_drawn_in(shade, "B"));
    BOOST_TEST(is_drawn_in(rgb(0x123456), make.scene.object(make.scene.get<Link>(added)->b).name));
}

BOOST_AUTO_TEST_CASE(a_short_guide_is_drawn_and_picked_over_the_whole_stroke) {
    Scene scene = SliderCrank{0.03, 0.09}.scene(pi / 2, 2);
    scene.get<Joint>(named(scene, "G"))->position.x = 0.08;
    scene.get<Joint>(named(scene, "H"))->position.x = 0.09;
    Slider& slider = *scene.get<Slider>(named(scene, "slider"));
    slider.length = 0.01;
    const Id guide = slider.guide;
    Desk desk(scene);
    const auto ends = guide_ends(scene, *scene.get<Guide>(guide), &desk.editor().playback.travels());
    CHECK_NEAR(ends[0], (Vec2{0.09 - 0.03 - 0.005, 0}), 1e-4);
    CHECK_NEAR(ends[1], (Vec2{0.09 + 0.03 + 0.005, 0}), 1e-4);
    desk.click({0.12, 0});
    BOOST_TEST(desk.editor().selection.contains(guide));

    desk.editor().edit("Longer crank", [](Scene& now) { set_property(now, named(now, "crank"), "length", 0.04); });
    CHECK_NEAR(desk.editor().playback.travels().at(named(scene, "slider")).high, 0.09 + 0.04 - 0.08, 1e-4);
}

BOOST_AUTO_TEST_CASE(the_playback_speed_goes_in_tenths) {
    Desk desk(FourBar().scene(1, 1));
    const Player& player = desk.editor().playback.player();
    for (const double speed : {0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.01, 0.01}) {
        desk.run(Action::slower);
        BOOST_TEST(player.speed == speed);
    }
    for (int i = 0; i < 3; ++i)
        desk.run(Action::faster);
    desk.run(Action::play);
    desk.editor().playback.elapse(0.02);
    CHECK_NEAR(player.time(), 0.02 * 0.3, 1e-12);
    BOOST_TEST(stepped_speed(4, 1) == 4);
    // Older documents may have been left at a quarter.
    BOOST_TEST(stepped_speed(0.25, 1) == 0.3);
    BOOST_TEST(stepped_speed(0.25, -1) == 0.2);
}

BOOST_AUTO_TEST_CASE(play_goes_on_from_the_moment_and_run_begins_again) {
    Desk desk(FourBar().scene(1, 1));
    const Player& player = desk.editor().playback.player();
    desk.editor().seek(0.5);
    desk.run(Action::play);
    BOOST_TEST((player.playing && player.time() == 0.5));
    desk.run(Action::run_script);
    BOOST_TEST((player.playing && player.time() == 0));
}

BOOST_AUTO_TEST_SUITE_END()
