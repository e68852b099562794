// Opening a document again as it was left, through the real window.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include "doc/format/workspace.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(reopening_window)

BOOST_AUTO_TEST_CASE(saving_with_no_edit_keeps_the_pose_the_dock_and_the_camera) {
    const ScratchFolder folder;
    const Path file = folder / "a.mechdoc";
    save_project(load_template("fourbar"), file, Format::mechdoc);
    Camera left;
    {
        Window window;
        window.with_file(file, [&] { window.frame().run(Action::open); });
        BOOST_TEST((!window.editor().playback.playing() && window.editor().playback.player().time() == 0));
        window.click("Analysis");
        window.editor().seek(1.5);
        window.settle();
        window.editor().camera.zoom(2, {10, 10});
        left = window.editor().camera;
        BOOST_TEST(!window.frame().document()->IsModified());
        window.key('S', wxMOD_CONTROL);
    }
    const Window again({.files = {file}});
    BOOST_TEST((!again.editor().playback.playing() && again.editor().playback.player().time() == 1.5));
    BOOST_TEST((again.frame().front().dock() == Action::analysis));
    BOOST_TEST((again.editor().camera.centre == left.centre && again.editor().camera.pixel == left.pixel));
}

BOOST_AUTO_TEST_CASE(the_recovery_copy_follows_looking_around) {
    wxSetEnv("MECHWRIGHT_AUTOSAVE_SECONDS", "0.1");
    const Window window({.template_name = "fourbar"});
    wxUnsetEnv("MECHWRIGHT_AUTOSAVE_SECONDS");
    const auto copy_is_at = [](double time) {
        std::error_code ignored;
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(user_folder() / "recovery", ignored), [&](const auto& entry) {
                return entry.path().extension() == ".mechdoc" &&
                       load_project(entry.path(), Mode::mechanism).project.workspace->mechanism.time == time;
            });
    };
    window.editor().edit("Work", [](Scene& scene) { scene.settings.damping = 2; });
    BOOST_TEST(window.wait_until([&] { return copy_is_at(0); }));
    window.editor().seek(2);
    BOOST_TEST(window.wait_until([&] { return copy_is_at(2); }));
}

BOOST_AUTO_TEST_SUITE_END()
