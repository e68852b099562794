// A document that is saved and opened again stands, and goes on, as the one that was never closed.
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include "doc/format/templates.h"
#include "doc/format/workspace.h"
#include "model/scene/queries.h"
#include "model/script/block_types.h"

#include <regex>

using namespace mw;
using namespace mw::test;

namespace {

std::string bytes_as_left(Desk& desk, Format format = Format::xml) {
    desk.document.note_workspace();
    return project_bytes(desk.document.project(), format);
}

Project project_in(const std::string& bytes) {
    return read_project(bytes, Mode::mechanism).project;
}

void play_frames(Desk& desk, int count) {
    desk.editor().set_playing(true);
    const int64_t last = desk.editor().playback.player().simulation().frame() + count;
    while (desk.editor().playback.player().simulation().frame() < last)
        desk.editor().playback.elapse(1 / frames_a_second);
    desk.editor().set_playing(false);
}

/// The largest difference of a place, in part sizes, or of a body's angle.
double pose_difference(Desk& a, Desk& b) {
    const Pose& first = a.editor().playback.player().moment().pose();
    const Pose& second = b.editor().playback.player().moment().pose();
    double worst = 0;
    for (size_t i = 0; i < first.size(); ++i) {
        worst = larger(worst, distance(first[i].position, second.at(i).position) / a.scene().settings.part_size);
        if (a.scene().objects()[i].has(Trait::body))
            worst = larger(worst, std::abs(first[i].angle - second.at(i).angle));
    }
    return worst;
}

void check_reopens(Desk& desk, Format format = Format::xml) {
    Desk again(project_in(bytes_as_left(desk, format)));
    BOOST_TEST(again.editor().playback.player().time() == desk.editor().playback.player().time());
    BOOST_TEST(pose_difference(desk, again) < 1e-6);
    play_frames(desk, 30);
    play_frames(again, 30);
    BOOST_TEST(pose_difference(desk, again) < 1e-2);
    desk.editor().reset();
    again.editor().reset();
    BOOST_TEST(pose_difference(desk, again) == 0);
}

} // namespace

BOOST_AUTO_TEST_SUITE(workspace)

BOOST_AUTO_TEST_CASE(every_template_goes_on_from_where_it_was_left) {
    for (const Template& entry : templates()) {
        BOOST_TEST_CONTEXT(entry.name) {
            Desk desk(load_template(entry.name));
            desk.editor().seek(2.7);
            check_reopens(desk, Format::mechdoc);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_driver_that_has_turned_back_keeps_its_direction) {
    Desk desk(FourBar{.ground = 4, .crank = 3, .coupler = 2, .rocker = 2}.scene(0.6, 1));
    desk.editor().seek(1.2); // it meets its limit at acos(3/8), after 0.59 s
    BOOST_TEST_REQUIRE(angle(desk.editor().playback.player().moment(), "crank") < 0.6);
    check_reopens(desk, Format::json);
}

BOOST_AUTO_TEST_CASE(free_motion_that_a_hand_has_changed_comes_back) {
    Builder built;
    built.scene.settings.gravity = {0, -9.81};
    const JointRef elbow = built.joint({0.1, 0}, "A");
    built.link(built.pivot({0, 0}), elbow);
    built.link(elbow, built.joint({0.2, 0}, "B"));
    Desk desk(built.scene);
    desk.editor().set_playing(true);
    desk.press({0.2, 0});
    desk.hover({0.05, 0.05});
    for (int i = 0; i < 20; ++i)
        desk.editor().playback.elapse(1 / frames_a_second);
    desk.release({0.05, 0.05});
    play_frames(desk, 5);
    BOOST_TEST_REQUIRE(!desk.editor().playback.is_undisturbed());
    BOOST_TEST(!Desk(project_in(bytes_as_left(desk))).editor().playback.is_undisturbed());
    check_reopens(desk);
}

BOOST_AUTO_TEST_CASE(a_time_between_frames_comes_back) {
    Desk desk(FourBar().scene(0, 2));
    desk.editor().playback.seek(4.005, true);
    Desk again(project_in(bytes_as_left(desk)));
    CHECK_NEAR(angle(again.editor().playback.player().moment(), "crank"), 8.01, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_script_goes_on_inside_its_loop_and_after_its_key) {
    Scene scene = FourBar().scene(0, 0);
    const Id crank = named(scene, "crank");
    const Block turn{.kind = BlockKind::turn_part, .target = crank, .first = 1, .seconds = 0.25};
    const Block rest{.kind = BlockKind::wait, .seconds = 0.25};
    scene.script = {{.blocks = {{BlockKind::when_key}, {.kind = BlockKind::repeat, .count = 3, .body = {turn, rest}}}}};
    Desk desk(scene);
    desk.editor().set_playing(true);
    BOOST_TEST_REQUIRE(desk.editor().playback.press_key(type_of(scene.script[0].blocks[0]).inputs[0].choices[0].key));
    play_frames(desk, 36);
    Desk again(project_in(bytes_as_left(desk)));
    CHECK_NEAR(angle(again.editor().playback.player().moment(), "crank"), 1.4, 1e-6);
    play_frames(again, 120);
    CHECK_NEAR(angle(again.editor().playback.player().moment(), "crank"), 3, 1e-6);
}

BOOST_AUTO_TEST_CASE(the_options_the_plots_and_the_traces_come_back_and_are_no_edit) {
    Desk desk(load_template("fourbar"));
    desk.editor().seek(1);
    for (const Action action : {Action::names, Action::dimensions, Action::grid, Action::snap, Action::analysis,
                                Action::velocity_arrows, Action::show_parts, Action::play})
        desk.run(action);
    desk.front().has_been_shown = true;
    desk.editor().camera = {{0.25, -0.5}, 0.003};
    desk.editor().playback.set_speed(0.25);
    const Id first = desk.scene().objects()[0].id;
    desk.editor().selection.set({first});
    desk.analysis().plots = {{{first, "x"}}, false, true};

    Desk again(project_in(bytes_as_left(desk)));
    for (const ActionInfo& info : actions())
        BOOST_TEST(again.checked(info.action) == desk.checked(info.action), info.label);
    BOOST_TEST((again.analysis().plots == desk.analysis().plots));
    BOOST_TEST((again.editor().camera.centre == Vec2{0.25, -0.5} && again.editor().camera.pixel == 0.003));
    BOOST_TEST((again.editor().playback.playing() && again.editor().playback.player().speed == 0.25));
    BOOST_TEST((again.editor().selection.ids() == std::vector{first}));
    const auto& [joint, path] = *desk.editor().playback.traces().paths().begin();
    const Traces::Path& restored = again.editor().playback.traces().paths().at(joint);
    BOOST_TEST_REQUIRE(restored.size() == path.size());
    for (size_t i = 0; i < path.size(); ++i)
        CHECK_NEAR(restored[i], path[i], desk.scene().settings.part_size / 200);
    BOOST_TEST((!desk.document.IsModified() && desk.steps() == 0 && !again.document.IsModified()));
}

BOOST_AUTO_TEST_CASE(the_open_clip_its_playhead_and_a_pose_not_yet_keyed_come_back) {
    Desk desk(load_template("humanoid"));
    desk.show_timeline(true);
    desk.run(Action::key);
    desk.run(Action::new_clip);
    desk.run(Action::onion_skin);
    desk.editor().seek(0.5);
    constexpr Vec2 raised{0.045, 0.06};
    desk.drag(desk.place("LW"), raised);

    Desk again(project_in(bytes_as_left(desk)));
    BOOST_TEST((again.checked(Action::timeline) && again.checked(Action::onion_skin)));
    BOOST_TEST((again.editor().playback.clip() == desk.editor().playback.clip()));
    BOOST_TEST(again.editor().keying.time() == 0.5);
    CHECK_NEAR(again.editor().shown().position(named(again.scene(), "LW")), raised, 1e-9);
}

BOOST_AUTO_TEST_CASE(a_workspace_is_kept_by_every_format) {
    Desk desk(load_template("automaton"));
    desk.editor().seek(1);
    const std::string xml = bytes_as_left(desk);
    for (const Format format : {Format::mechdoc, Format::json})
        BOOST_TEST((project_bytes(project_in(project_bytes(project_in(xml), format)), Format::xml) == xml));
    CHECK_CONTAINS(xml.substr(0, 100), "<mechwright version=\"1\"");
}

BOOST_AUTO_TEST_CASE(a_stale_pose_is_dropped_and_the_rest_is_kept) {
    Desk desk(FourBar().scene(0, 2));
    desk.run(Action::names);
    desk.editor().seek(1);
    Project changed = project_in(bytes_as_left(desk));
    changed.mechanism = FourBar{.coupler = 3.6}.scene(0, 2);
    Desk again(changed);
    BOOST_TEST(again.editor().playback.player().time() == 0);
    CHECK_NEAR(angle(again.editor().playback.player().moment(), "crank"), 0, 1e-9);
    BOOST_TEST(again.checked(Action::names));
}

BOOST_AUTO_TEST_CASE(no_damage_to_a_value_stops_it_from_opening_or_gives_another_pose) {
    Scene scene = FourBar().scene(0, 2);
    scene.script = {{.blocks = {{BlockKind::when_run}, {.kind = BlockKind::forever, .body = {{BlockKind::wait}}}}}};
    Desk desk(scene);
    desk.editor().seek(0.5);
    const std::string xml = bytes_as_left(desk);
    const std::regex value("=\"[^\"]*\"");
    const auto from = xml.begin() + static_cast<std::ptrdiff_t>(xml.find("<workspace"));
    const auto to = xml.begin() + static_cast<std::ptrdiff_t>(xml.find("</workspace>"));
    int resumed = 0;
    for (auto match = std::sregex_iterator(from, to, value); match != std::sregex_iterator(); ++match) {
        for (const char* damage : {"=\"\"", "=\"-7\"", "=\"1e300\"", "=\"timeline\""}) {
            Desk again(project_in(std::string(xml.begin(), (*match)[0].first) + damage +
                                  std::string((*match)[0].second, xml.end())));
            const Simulation& now = again.editor().playback.player().moment();
            BOOST_TEST((again.scene() == scene));
            CHECK_NEAR(angle(now, "crank"), 2 * now.time(), 1e-8);
            resumed += now.time() > 0 ? 1 : 0;
        }
    }
    BOOST_TEST(resumed > 0);
}

BOOST_AUTO_TEST_CASE(a_file_without_one_shows_its_blocks_or_its_clips) {
    Project project = project_in(read_file(data_path("format-1.xml")));
    BOOST_TEST_REQUIRE(!project.workspace);
    BOOST_TEST((first_workspace(project).mechanism.dock == ViewState::Dock::blocks));
    project.mechanism.script.clear();
    project.l2d.script = {{.blocks = {{BlockKind::when_run}}}};
    const Id clip = project.l2d.add(Clip{});
    const Workspace first = first_workspace(project);
    BOOST_TEST((first.mechanism.dock == ViewState::Dock::none && first.l2d.dock == ViewState::Dock::timeline));
    project.l2d.script[0].blocks.push_back({BlockKind::play_clip, clip});
    BOOST_TEST((first_workspace(project).l2d.dock == ViewState::Dock::blocks));
}

BOOST_AUTO_TEST_CASE(the_motion_program_and_the_flywheels_ripple_stay) {
    Desk desk(load_template("cam").mechanism);
    desk.run(Action::motion_program);
    BOOST_TEST(desk.analysis().set_ripple("1/40"));
    Desk again(project_in(bytes_as_left(desk)));
    BOOST_TEST(again.checked(Action::motion_program));
    BOOST_TEST(again.analysis().ripple == 0.025);
}

BOOST_AUTO_TEST_SUITE_END()
