// Typing on the canvas, through the real window.
#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include "view/editor/dimension_entry.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(dimension_window)

BOOST_AUTO_TEST_CASE(a_link_is_typed_while_drawn_and_its_dimensions_are_clicked_and_typed) {
    Window window;
    window.key('N', wxMOD_CONTROL);
    const auto span = [&] {
        return window.scene().position(named(window.scene(), "B")) -
               window.scene().position(named(window.scene(), "A"));
    };
    window.key('O');
    window.click_at({-0.02, 0});
    window.key('L');
    window.click_at({-0.02, 0});
    window.type("40");
    window.key(WXK_TAB);
    window.type("25");
    window.key(WXK_RETURN);
    CHECK_NEAR(span(), polar(0.04, radians(25)), 1e-12);

    window.key('V');
    const DimensionEntry& entry = window.frame().front().entry();
    BOOST_TEST_REQUIRE(window.wait_until([&] { return entry.buttons().size() == 2; }));
    window.click_at(entry.buttons()[0].box.centre());
    window.type("pulse"); // the keys of five tools
    window.key(WXK_RETURN);
    CHECK_CONTAINS(to_utf8(window.control("typed remark").GetLabel()), "pulse");
    window.key('A', wxMOD_CONTROL);
    window.type("65");
    window.key(WXK_TAB);
    window.type("70");
    window.key(WXK_TAB);
    window.type("999");
    window.key(WXK_ESCAPE);
    BOOST_TEST(!entry.is_open());
    CHECK_NEAR(span(), polar(0.065, radians(70)), 1e-9);
    window.key('L');
    BOOST_TEST(window.editor().toolbox.current().name == "link");
}

BOOST_AUTO_TEST_SUITE_END()
