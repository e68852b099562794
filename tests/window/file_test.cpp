// Import, export and saving, through the real window.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include "doc/format/templates.h"
#include "src/app/file_actions.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(file_window)

BOOST_AUTO_TEST_CASE(import_is_one_step_and_a_dropped_file_opens) {
    Window window({.template_name = "fourbar"});
    const Scene before = window.scene();
    window.with_file(data_path("format-1.xml"), [&] { window.click("Import…"); });
    BOOST_TEST(window.scene().objects().size() == before.objects().size() + 19);
    BOOST_TEST(window.scene().script.size() == 1U);
    window.key('Z', wxMOD_CONTROL);
    BOOST_TEST((window.scene() == before));
    drop_files(window.frame(), {data_path("cases/pendulum.json")}, std::nullopt);
    window.settle();
    BOOST_TEST(window.frame().documents().all().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_dropped_table_or_single_shape_becomes_a_path_and_a_faulty_one_changes_nothing) {
    const ScratchFolder folder;
    Window window({.template_name = "fourbar"});
    const auto drop = [&](const Path& file) {
        drop_files(window.frame(), {file}, std::nullopt);
        Window::wait_until([&] { return !window.frame().file_jobs().busy(); });
    };
    for (const char* name : {"timed.csv", "slot.svg", "slot.dxf"})
        drop(data_path("paths") / name);
    drop(data_path("images/styled.svg"));
    BOOST_TEST(std::ranges::count_if(window.scene().objects(), &Object::is<PenPath>) == 3);
    BOOST_TEST(std::ranges::count_if(window.scene().objects(), &Object::is<Picture>) == 1);
    const Scene before = window.scene();
    write_file(folder / "bad.csv", "x,y\n1,2\n3,four\n");
    CHECK_CONTAINS(window.with_answer(wxID_OK, [&] { drop(folder / "bad.csv"); }), "“bad.csv” cannot be read: line 3");
    BOOST_TEST((window.scene() == before));
}

BOOST_AUTO_TEST_CASE(a_changed_file_is_not_overwritten_unasked_and_a_failed_save_stays_modified) {
    const ScratchFolder folder;
    const Path file = folder / "inner/a.mechdoc";
    std::filesystem::create_directory(file.parent_path());
    save_project(load_template("fourbar"), file, Format::mechdoc);
    Window window({.files = {file}});
    window.click("gear-pair");
    write_file(file, "another program's work");
    CHECK_CONTAINS(window.with_answer(wxID_CANCEL, [&] { window.key('S', wxMOD_CONTROL); }), "has changed on the disk");
    BOOST_TEST(read_file(file) == "another program's work");
    std::filesystem::remove_all(file.parent_path());
    CHECK_CONTAINS(window.with_answer(wxID_OK, [&] { window.key('S', wxMOD_CONTROL); }), "cannot be written");
    BOOST_TEST(window.frame().document()->IsModified());
}

BOOST_AUTO_TEST_CASE(an_animation_is_exported_through_its_dialog) {
    const ScratchFolder folder;
    Window window({.template_name = "fourbar"});
    wxTimer inside_the_dialog;
    inside_the_dialog.Bind(wxEVT_TIMER, [&](wxTimerEvent&) { window.click("Export…"); });
    inside_the_dialog.StartOnce(400);
    window.with_file(folder / "动画.gif", [&] { window.frame().run(Action::export_animation); });
    BOOST_TEST(read_file(folder / "动画.gif").starts_with("GIF89a"));
}

BOOST_AUTO_TEST_CASE(saving_drops_the_recovery_copy_at_once) {
    wxSetEnv("MECHWRIGHT_AUTOSAVE_SECONDS", "1.5");
    Window window({.template_name = "fourbar"});
    wxUnsetEnv("MECHWRIGHT_AUTOSAVE_SECONDS");
    const auto has_copy = [] {
        std::error_code ignored;
        return std::ranges::any_of(std::filesystem::recursive_directory_iterator(user_folder() / "recovery", ignored),
                                   [](const auto& entry) { return entry.path().extension() == ".mechdoc"; });
    };
    window.click("jansen");
    window.editor().set_playing(false);
    BOOST_TEST_REQUIRE(window.wait_until(has_copy));
    const ScratchFolder folder;
    window.with_file(folder / "a.mechdoc", [&] { window.frame().run(Action::save); });
    window.wait(300);
    BOOST_TEST(!has_copy());
}

BOOST_AUTO_TEST_SUITE_END()
