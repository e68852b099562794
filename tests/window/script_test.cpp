// Blocks and languages, through the real window.
#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include "view/script/block_editor.h"

#include <wx/config.h>

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(script_window)

BOOST_AUTO_TEST_CASE(blocks_are_dragged_nested_edited_run_and_deleted) {
    Window window({.template_name = "fourbar", .script = true});
    auto& blocks = dynamic_cast<BlockEditor&>(window.control("blocks"));
    const wxPoint grip(5, 12);
    const auto offered = [&](BlockKind kind) {
        const BlockLayout palette = blocks.palette();
        const auto found = std::ranges::find(palette.boxes, kind, &BlockBox::kind);
        BOOST_TEST_REQUIRE((found != palette.boxes.end()));
        return blocks.ClientToScreen(found->head.GetPosition() + grip);
    };
    const auto box = [&](const BlockPath& path) { return *blocks.workspace().find(path); };
    const auto under = [&](const BlockPath& path, int indent) {
        return blocks.ClientToScreen(box(path).head.GetBottomLeft() + grip + wxPoint(indent, 3));
    };
    window.drag(offered(BlockKind::when_run), blocks.ClientToScreen({350, 40}));
    window.click("Control blocks");
    window.drag(offered(BlockKind::repeat), under({0, 0}, 0));
    window.drag(offered(BlockKind::wait), under({0, 1}, 14));
    window.click("Mechanism blocks");
    window.drag(offered(BlockKind::turn_part), under({0, 1}, 14));
    const auto body = [&] { return window.scene().script.at(0).blocks.at(1).body; };
    BOOST_TEST_REQUIRE(body().size() == 2U);
    BOOST_TEST((body()[0].kind == BlockKind::turn_part && body()[1].kind == BlockKind::wait));

    window.click(blocks.ClientToScreen(box({0, 1, 1}).pieces.at(1).rect.GetPosition() + wxPoint(8, 8)));
    window.key('2');
    window.key(WXK_RETURN);
    BOOST_TEST(body()[1].seconds == 2);
    window.key(WXK_UP, wxMOD_CONTROL);
    BOOST_TEST((body()[0].kind == BlockKind::wait));

    window.click("Run from start");
    BOOST_TEST((window.editor().playback.player().simulation().runner().running().size() == 1U));
    window.click("Stop");
    BOOST_TEST(window.editor().playback.player().simulation().runner().running().empty());

    window.drag(blocks.ClientToScreen(box({0, 1, 0}).head.GetPosition() + grip), offered(BlockKind::set_speed));
    BOOST_TEST(body().size() == 1U);
    window.key('Z', wxMOD_CONTROL);
    BOOST_TEST(body().size() == 2U);
}

BOOST_AUTO_TEST_CASE(the_language_changes_at_once_and_is_remembered) {
    {
        Window window;
        window.frame().run(Action::language_chinese);
        window.wait(200);
        BOOST_TEST(to_utf8(window.control("freedom").GetLabel()) == "自由度：1");
        // The new panels must still move: a click lands on a button only if the toolkit has put it where wx has.
        window.key(WXK_F9);
        window.click("Next frame");
        BOOST_TEST(!window.editor().playback.playing());
        window.key(WXK_F9);
    }
    Window again({.template_name = "planetary"});
    BOOST_TEST(again.scene().find_named("行星轮 2") != nullptr);
    again.frame().run(Action::language_system);
    again.wait(200);
    BOOST_TEST(to_utf8(again.control("freedom").GetLabel()) == "Degrees of freedom: 1");
}

BOOST_AUTO_TEST_SUITE_END()
