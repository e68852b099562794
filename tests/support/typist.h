// A desk on whose canvas dimensions are clicked and typed.
#pragma once

#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "view/editor/dimension_entry.h"

namespace mw::test {

/// Works the canvas as the window does. Places are in millimetres.
struct Typist : Desk {
    using Desk::Desk;

    DimensionEntry& entry() { return front().entry(); }
    Vec2 at(std::string_view joint) const { return place(joint) * 1000; }
    void tap(Vec2 millimetres) { click(millimetres / 1000); }
    void select_at(Vec2 millimetres) {
        use("select");
        tap(millimetres);
    }

    /// Clicks the dimension with this title, which must be on the canvas.
    void open(const std::string& title) {
        front().draw();
        for (const TagMemory::Button& button : entry().buttons())
            if (title_of(scene(), button.number) == title &&
                entry().open_at(editor().camera.to_screen(button.box.centre())))
                return;
        BOOST_FAIL("the canvas has no " << title);
    }
    bool enter(const std::string& title, const std::string& text) {
        open(title);
        entry().set_text(0, text);
        return entry().accept();
    }
    /// Each followed by Tab.
    void fill(const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            if (!text.empty())
                entry().set_text(0, text);
            BOOST_TEST_REQUIRE(entry().go_on(), entry().remark());
        }
    }
    void draw_to(const std::string& length, const std::string& angle, Vec2 pointer = {}) {
        entry().move({editor().camera.to_screen(pointer / 1000)});
        BOOST_TEST_REQUIRE(entry().open_drawing());
        entry().set_text(0, length);
        entry().set_text(1, angle);
        BOOST_TEST_REQUIRE(entry().accept(), entry().remark());
    }
};

} // namespace mw::test
