// OpenClip and following, as an editor does them.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The humanoid, with a new clip open at half a second, and auto-key off.
struct OpenClip : Desk {
    OpenClip() : Desk(load_template("humanoid")) {
        show_timeline(true);
        run(Action::auto_key);
        editor().seek(0.5);
    }

    Vec2 shown(const char* joint) { return editor().shown().position(named(scene(), joint)); }
    Vec2 shown_at(const char* joint, double t) {
        editor().seek(t);
        return shown(joint);
    }
    const Clip& clip() { return scene()[editor().playback.clip()]; }
};

/// One bone of 50 mm in a loop of 2 s, keyed at 0°, 90°, 180° and 270° every 0.4 s.
struct Spinner : Desk {
    explicit Spinner(double time)
        : Desk(read_project(read_file(data_path("faults/loop-spin.xml")), Mode::l2d).project) {
        show_timeline(true);
        editor().seek(time);
        select("Bone");
    }

    /// Takes hold at this distance from the root.
    void swing(double radius, double degrees) {
        const double from = number_on(*this, "bend");
        press(polar(radius, from));
        for (int i = 1; i <= 30; ++i)
            hover(polar(radius, from + radians(degrees) * i / 30));
        release(polar(radius, from + radians(degrees)));
    }
    double keyed_degrees() {
        run(Action::key);
        const Clip& clip = part<Clip>("Spin");
        return values_at(scene(), clip, editor().keying.time()).at({named(scene(), "Bone")}) / radians(1);
    }
};

constexpr Vec2 raised{0.045, 0.06};

} // namespace

BOOST_AUTO_TEST_SUITE(timeline)

BOOST_FIXTURE_TEST_CASE(a_pose_waits_to_be_keyed_and_never_touches_the_saved_one, OpenClip) {
    const Scene before = scene();
    drag(place("LW"), raised);
    CHECK_NEAR(shown("LW"), raised, 1e-9);
    BOOST_TEST((scene() == before && editor().keying.has_unkeyed()));
    CHECK_NEAR(shown_at("LW", 0.5), place("LW"), 1e-12);

    drag(place("LW"), raised);
    run(Action::key);
    BOOST_TEST((place("LW") == before.position(named(before, "LW")) && !editor().keying.has_unkeyed()));
    CHECK_NEAR(shown_at("LW", 0), place("LW"), 1e-12);
    CHECK_NEAR(shown_at("LW", 2.5), raised, 1e-9);
    show_timeline(false);
    CHECK_NEAR(shown_at("LW", 0.5), place("LW"), 0);
    undo();
    BOOST_TEST((scene() == before));
}

BOOST_FIXTURE_TEST_CASE(auto_key_keys_what_changed_in_one_step, OpenClip) {
    run(Action::auto_key);
    const size_t before = steps();
    editor().edit("Turn", [](Scene& scene) { scene.settings.motion.angle = 1; });
    BOOST_TEST((steps() == before + 1 && scene().settings.motion.angle == 0 &&
                editor().inspected().settings.motion.angle == 1));
    BOOST_TEST(std::ranges::count_if(clip().tracks, [](const Track& track) { return track.keys.size() > 1; }) == 1);
    CHECK_NEAR(shown_at("Neck", 0.25), rotated(place("Neck"), 0.5), 1e-12);
}

BOOST_FIXTURE_TEST_CASE(dragging_the_hips_moves_the_figure_over_its_pinned_feet, OpenClip) {
    editor().edit("Pin", [](Scene& scene) { scene.get<Joint>(named(scene, "LA"))->pinned = true; });
    drag(place("Hips"), {0.004, -0.015});
    run(Action::key);
    BOOST_TEST((place("Hips") == Vec2{}));
    CHECK_NEAR(shown_at("Hips", 0.25), (Vec2{0.002, -0.0075}), 1e-9);
    CHECK_NEAR(shown("LA"), place("LA"), 1e-9);
    drag(shown("LA"), {0.03, -0.03});
    CHECK_CONTAINS(editor().toolbox.hint() + last_message, "is pinned");
}

BOOST_FIXTURE_TEST_CASE(deleting_a_bone_and_undoing_brings_its_keys_back, OpenClip) {
    drag(place("LW"), raised);
    run(Action::key);
    const Scene before = scene();
    select("Left forearm");
    run(Action::remove);
    BOOST_TEST(clip().tracks.size() + 1 == before[editor().playback.clip()].tracks.size());
    undo();
    BOOST_TEST((scene() == before));
    CHECK_NEAR(shown_at("LW", 0.5), raised, 1e-9);
}

BOOST_AUTO_TEST_CASE(images_are_keyed_and_onion_skins_show_the_keys_around) {
    Desk desk(load_template("puppet"));
    Editor& editor = desk.editor();
    const Id eyes = named(desk.scene(), "Eyes");
    desk.show_timeline(true);
    desk.run(Action::new_clip);
    editor.seek(1);
    editor.edit("Fade", [&](Scene& scene) { set_property(scene, eyes, "opacity", 0.2); });
    editor.edit("Hide", [&](Scene& scene) { scene.object(eyes).visible = false; });
    desk.run(Action::key);
    BOOST_TEST((desk.scene().object(eyes).visible && !editor.shown().object(eyes).visible));
    editor.seek(0.5);
    BOOST_TEST(editor.shown().object(eyes).visible);
    CHECK_NEAR(editor.shown().get<Picture>(eyes)->opacity, 0.6, 1e-12);
    const auto sprites = [&] {
        return std::ranges::count_if(desk.front().draw().items,
                                     [](const Primitive& item) { return std::holds_alternative<Sprite>(item); });
    };
    const auto alone = sprites();
    desk.run(Action::onion_skin);
    BOOST_TEST(sprites() == 3 * alone - 1);
}

BOOST_AUTO_TEST_CASE(a_source_is_picked_on_the_canvas_and_its_loss_is_told) {
    Desk desk(Project{FourBar{0.04, 0.01, 0.035, 0.03}.scene(0, 2), load_template("humanoid").l2d, Mode::l2d});
    const Scene mechanism = desk.document.project().mechanism;
    const Vec2 wrist = desk.place("LW");
    desk.select("LW");
    desk.run(Action::follow);
    desk.click({0.01, 0});
    BOOST_TEST((desk.last_step() == "Follow mechanism" && desk.document.project().mechanism == mechanism));
    desk.editor().seek(1);
    CHECK_NEAR(position(desk.editor().playback.player().simulation(), "LW"), (wrist + polar(0.01, 2) - Vec2{0.01, 0}),
               1e-9);

    Scene broken = mechanism;
    remove_objects(broken, std::array{named(broken, "A")});
    desk.document.edit(Mode::mechanism, broken, "Delete");
    desk.editor().edits.scene_changed();
    CHECK_CONTAINS(desk.last_message, "What LW followed is no longer");
    desk.undo();
    BOOST_TEST(!desk.editor().playback.has_faults());
}

BOOST_AUTO_TEST_CASE(a_template_never_takes_the_ids_of_the_scene_that_it_replaces) {
    Desk desk(load_template("jansen"));
    const Id last = desk.scene().last_id();
    desk.editor().replace_scene("Template", load_template("fourbar").mechanism);
    BOOST_TEST((desk.scene().objects()[0].id > last));
}

BOOST_AUTO_TEST_CASE(an_id_is_given_out_once_whatever_is_undone_deleted_or_reopened) {
    std::set<Id> given;
    const auto add_pivot = [&](Desk& desk) {
        desk.use("pivot");
        desk.click({0.02, 0.03});
        BOOST_TEST(given.insert(desk.scene().objects().back().id).second);
    };
    Desk desk;
    add_pivot(desk);
    desk.undo();
    add_pivot(desk);
    desk.run(Action::remove);
    BOOST_TEST(desk.scene().objects().empty());
    for (const Format format : {Format::mechdoc, Format::json}) {
        Desk reopened(read_project(project_bytes(desk.document.project(), format), Mode::mechanism).project);
        add_pivot(reopened);
        given.erase(std::prev(given.end()));
    }
}

BOOST_FIXTURE_TEST_CASE(each_gesture_is_one_undo_step_whether_it_is_keyed_or_not, OpenClip) {
    std::vector<std::pair<Scene, Scene>> states;
    const auto state = [&] { return std::pair(scene(), editor().shown()); };
    const std::array<std::function<void()>, 7> gestures{
        [&] { editor().edit("Damp", [](Scene& now) { now.settings.damping = 1; }); },
        [&] { drag(shown("LW"), raised); },
        [&] {
            drag(shown("RW"), {-raised.x, raised.y});
        },
        [&] { editor().edit("Rename", [](Scene& now) { now.object(named(now, "Head")).name = "Skull"; }); },
        [&] { editor().edit("Turn", [](Scene& now) { now.settings.motion.angle = 0.1; }); },
        [&] { run(Action::key); },
        [&] { editor().edit("Turn", [](Scene& now) { now.settings.motion.angle = 0.2; }); }};
    states.push_back(state());
    for (const auto& gesture : gestures) {
        gesture();
        BOOST_TEST((state() != states.back()));
        states.push_back(state());
    }
    for (size_t i = gestures.size(); i-- > 0;)
        BOOST_TEST((undo() && state() == states[i]), "undoing " << i);
    for (size_t i = 0; i < gestures.size(); ++i)
        BOOST_TEST((redo() && state() == states[i + 1]), "redoing " << i);
    BOOST_TEST(!redo());
}

BOOST_AUTO_TEST_CASE(a_typed_angle_is_keyed_and_shown_with_its_turns) {
    CHECK_NEAR(Spinner(1.2).keyed_degrees(), 270.0, 1e-9);
    for (const double degrees : {350.0, -10.0, 495.0, 720.0}) {
        Spinner desk(1.6);
        type_in(desk, "bend", radians(degrees));
        CHECK_NEAR(desk.keyed_degrees(), degrees, 1e-9);
        CHECK_NEAR(number_on(desk, "bend"), radians(degrees), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_dragged_angle_is_keyed_on_the_turn_that_the_drag_or_the_spin_leads_to) {
    // At 1.6 s the loop has unwound to 135°, and at 1 s it is at 225° between two keys.
    for (const auto& [time, travel, keyed] : {std::array{1.6, 215.0, 350.0},
                                              {1.6, -145, 350},
                                              {1.6, 400, 535},
                                              {1, -170, 55},
                                              {1, 300, 525},
                                              {0, -270, -270}}) {
        for (const double grip : {0.03, 0.05}) {
            Spinner desk(time);
            desk.swing(grip, travel);
            CHECK_NEAR(desk.keyed_degrees(), keyed, 1e-5);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
