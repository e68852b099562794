// From a layered drawing to an animation, through the real window.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/layered.h"
#include "tests/support/window_driver.h"

#include "doc/image/pixels.h"
#include "model/scene/queries.h"
#include "src/app/file_actions.h"
#include "view/timeline/key_sheet.h"

#include <wx/dialog.h>
#include <wx/gifdecod.h>
#include <wx/image.h>
#include <wx/mstream.h>

using namespace mw;
using namespace mw::test;

namespace {

std::string drawing(Colour arm) {
    return psd_bytes(200, 200, {block("身体", 80, 60, 40, 120, rgb(0x0000ff)), block("手臂", 110, 60, 80, 20, arm)});
}

/// The mean place of a frame's green pixels, from the top left.
Vec2 green_centre(const std::string& gif, unsigned frame) {
    wxMemoryInputStream stream(gif.data(), gif.size());
    wxGIFDecoder decoder;
    BOOST_TEST_REQUIRE(decoder.Load(stream));
    wxImage image(decoder.GetAnimationSize());
    for (unsigned i = 0; i <= frame; ++i) { // each frame has only what has changed
        wxImage change;
        decoder.ConvertToImage(i, &change);
        if (change.HasMask())
            change.InitAlpha();
        image.Paste(change, decoder.GetFramePosition(i).x, decoder.GetFramePosition(i).y, wxIMAGE_ALPHA_BLEND_COMPOSE);
    }
    Vec2 sum;
    double count = 0;
    for (int y = 0; y < image.GetHeight(); ++y) {
        for (int x = 0; x < image.GetWidth(); ++x) {
            if (image.GetGreen(x, y) < 200 || image.GetRed(x, y) > 60 || image.GetBlue(x, y) > 60)
                continue;
            sum += {1.0 * x, 1.0 * y};
            ++count;
        }
    }
    BOOST_TEST_REQUIRE(count > 500);
    return sum / count;
}

} // namespace

BOOST_AUTO_TEST_SUITE(animation_window)

BOOST_AUTO_TEST_CASE(from_a_layered_file_to_a_gif) {
    Window window;
    const ScratchFolder folder;
    write_file(folder / "角色.psd", drawing(rgb(0xff0000)));
    window.with_file(folder / "角色.psd", [&] { window.click("Import…"); });
    BOOST_TEST_REQUIRE((window.editor().mode() == Mode::l2d && window.scene().objects().size() == 2U));
    const auto world = [](double x, double y) { return Vec2{x - 100, 100 - y} * (0.24 / 200); };
    window.click("Draw bone");
    for (const Vec2 at : {world(100, 170), world(100, 70), world(185, 70)})
        window.click_at(at);
    window.key(WXK_ESCAPE);
    window.key(WXK_ESCAPE);
    window.click("Bind to nearest bones");
    const Id arm = named(window.scene(), "手臂");
    BOOST_TEST((window.scene().get<Picture>(arm)->target == named(window.scene(), "Bone 2")));
    CHECK_NEAR(corners_of(window.scene(), *window.scene().get<Picture>(arm))[0], world(110, 60), 1e-12);

    window.click("Animate");
    window.click("Set key");
    auto& keys = dynamic_cast<KeySheet&>(window.control("keys"));
    window.click(keys.ClientToScreen(keys.ruler_point(0.5)));
    window.drag_at(world(150, 70), world(130, 30));
    window.key('K');
    window.drag(keys.ClientToScreen(keys.key_point(0.5)), keys.ClientToScreen(keys.key_point(1)));
    const auto times = [&] { return key_times(window.scene()[window.editor().playback.clip()]); };
    BOOST_TEST((times() == std::set{0.0, 1.0}));
    window.key('C', wxMOD_CONTROL);
    window.click(keys.ClientToScreen(keys.ruler_point(1.5)));
    window.key('V', wxMOD_CONTROL);
    BOOST_TEST((times() == std::set{0.0, 1.0, 1.5}));
    window.key(WXK_DELETE);
    BOOST_TEST((times() == std::set{0.0, 1.0} && window.scene().find_named("Bone 2") != nullptr));

    write_file(folder / "角色.psd", drawing(rgb(0x00ff00)));
    drop_files(window.frame(), {folder / "角色.psd"}, std::nullopt);
    window.settle();
    wxTimer accept;
    accept.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
        if (auto* dialog = dynamic_cast<wxDialog*>(wxWindow::FindWindowByName("export dialog"));
            dialog != nullptr && dialog->IsModal())
            dialog->EndModal(wxID_OK);
    });
    accept.Start(100);
    window.with_file(folder / "挥手.gif", [&] {
        window.click("Animation…");
        BOOST_TEST(window.wait_until([&] { return std::filesystem::exists(folder / "挥手.gif"); }));
    });
    const std::string gif = read_file(folder / "挥手.gif");
    wxMemoryInputStream stream(gif.data(), gif.size());
    install_codecs();
    BOOST_TEST(wxImage::GetImageCount(stream, wxBITMAP_TYPE_GIF) == 50);
    const Vec2 move = green_centre(gif, 25) - green_centre(gif, 0);
    CHECK_NEAR(unit(move), unit(Vec2{30, -40} - Vec2{50, 0}), 0.1);
}

BOOST_AUTO_TEST_CASE(a_template_with_a_machine_opens_beside_the_users_work) {
    Window window;
    window.click("jansen");
    const MechDocument* own = window.frame().document();
    const Scene mechanism = window.scene();
    window.click("L2D character");
    window.click("walker");
    BOOST_TEST(window.wait_until([&] { return window.editor().playback.player().time() > 0.2; }));
    BOOST_TEST((window.frame().document() != own && own->project().mechanism == mechanism));
    BOOST_TEST(view_of(*window.frame().document(), Mode::mechanism).editor().playback.player().time() == 0);
}

BOOST_AUTO_TEST_SUITE_END()
