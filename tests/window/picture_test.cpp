// Pictures that come into the window, and those that go out of it.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"
#include "tests/support/window_driver.h"

#include "doc/image/picture_checks.h"
#include "view/export/still.h"

#include <wx/choice.h>
#include <wx/clipbrd.h>
#include <wx/dialog.h>

using namespace mw;
using namespace mw::test;

namespace {

/// Runs an export, and `inside` once its form is open. That must close it.
void with_export_form(Window& window, Action action, const Path& path, const std::function<void()>& inside) {
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) { inside(); });
    timer.StartOnce(400);
    window.with_file(path, [&] { window.frame().run(action); });
}

void pick_choice(Window& window, const char* name, int index) {
    auto& box = dynamic_cast<wxChoice&>(window.control(name));
    box.SetSelection(index);
    box.SendSelectionChangedEvent(wxEVT_CHOICE);
    Window::wait(100);
}

} // namespace

BOOST_AUTO_TEST_SUITE(pictures)

BOOST_AUTO_TEST_CASE(a_picture_has_the_pose_and_the_curve_that_are_on_screen) {
    const ScratchFolder folder;
    Window window({.template_name = "fourbar"});
    window.editor().set_playing(false);
    const Vec2 from = window.editor().shown().position(named(window.scene(), "A"));
    window.drag_at(from, from + Vec2{40, 40} * window.editor().camera.pixel);
    window.editor().playback.shows_cycle = true;
    window.editor().selection.set({});
    window.editor().options.grid = false;
    window.frame().front().draw();
    window.settle();

    const auto paths_in = [](const DrawList& list) {
        std::vector<std::vector<Vec2>> paths;
        for (const Primitive& item : list.items) {
            if (const auto* stroke = std::get_if<Stroke>(&item); stroke != nullptr && stroke->colour == rgb(0xe0498f))
                paths.push_back(stroke->points);
        }
        return paths;
    };
    const Still still = window.frame().front().still({});
    const auto curves = paths_in(still.list);
    BOOST_TEST_REQUIRE(curves.size() == 1U);
    BOOST_TEST((curves == paths_in(window.frame().front().draw()) && curves[0].size() > 20));
    BOOST_TEST(std::ranges::all_of(curves[0], [&](Vec2 point) { return still.camera.view().contains(point); }));
    const Vec2 dragged = window.editor().shown().position(named(window.scene(), "A"));
    BOOST_TEST(distance(dragged, from) > 5 * window.editor().camera.pixel);
    BOOST_TEST(std::ranges::any_of(still.list.items, [&](const Primitive& item) {
        const auto* disc = std::get_if<Capsule>(&item);
        return disc != nullptr && disc->a == dragged && disc->b == dragged;
    }));

    export_still(still, window.scene(), folder / "expected.png", "png");
    with_export_form(window, Action::export_picture, folder / "a.png", [&] { window.click("Export…"); });
    BOOST_TEST((read_file(folder / "a.png") == read_file(folder / "expected.png")));
}

BOOST_AUTO_TEST_CASE(the_form_offers_only_what_the_format_can_do) {
    const ScratchFolder folder;
    Window window({.template_name = "fourbar"});
    const auto background = [&]() -> wxChoice& { return dynamic_cast<wxChoice&>(window.control("Background")); };
    with_export_form(window, Action::export_animation, folder / "a.gif", [&] {
        pick_choice(window, "Background", 1);
        BOOST_TEST(background().GetStringSelection() == "Transparent");
        pick_choice(window, "Format", 2);
        BOOST_TEST(background().GetStringSelection() == "White");
        BOOST_TEST(background().FindString("Transparent") == wxNOT_FOUND);
        pick_choice(window, "Format", 0);
        BOOST_TEST(background().FindString("Transparent") == 1);
        auto& dialog = dynamic_cast<wxDialog&>(*wxGetTopLevelParent(&background()));
        window.type_into("Frames a second", "2");
        BOOST_TEST(Window::wait_until([&] { return !dialog.IsModal(); }), "Enter in a box exports");
        if (dialog.IsModal())
            dialog.EndModal(wxID_OK);
    });
    BOOST_TEST(read_file(folder / "a.gif").starts_with("GIF89a"));
}

BOOST_AUTO_TEST_CASE(import_and_paste_take_pictures) {
    Window window({.template_name = "blank"});
    for (const char* name : {"deep.png", "lossless.webp", "styled.svg"})
        window.with_file(data_path("images") / name, [&] { window.frame().run(Action::import_file); });
    BOOST_TEST(images_in(window.scene()).size() == 3U);
    const auto pasted = [&](wxDataObject* data) {
        if (const wxClipboardLocker lock; !!lock)
            wxTheClipboard->SetData(data);
        window.frame().run(Action::paste);
        window.settle();
        return images_in(window.scene()).back();
    };
    BOOST_TEST(pasted(new wxBitmapDataObject(to_wx_image(decode(patch_image(7, 5, rgb(0xff0000))))))->width == 7);
    BOOST_TEST(pasted(new wxTextDataObject("<svg width='9' height='5'><circle r='4'/></svg>"))->width == 9);
}

BOOST_AUTO_TEST_SUITE_END()
