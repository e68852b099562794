// Works the program's own modal dialogs in a test.
#pragma once

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include <wx/dialog.h>

namespace mw::test {

/// Runs `open`, and `use` within the modal dialog that it opens, which `use` must close.
inline void within_dialog(const char* name, const std::function<void()>& open,
                          const std::function<void(wxDialog&)>& use) {
    bool is_done = false;
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
        auto* dialog = dynamic_cast<wxDialog*>(wxWindow::FindWindowByName(name));
        if (dialog == nullptr || !dialog->IsModal())
            return;
        timer.Stop();
        dialog->CallAfter([&, dialog] {
            dialog->Raise(); // there is no window manager to give it the keyboard
            Window::wait(300);
            use(*dialog);
            BOOST_TEST(Window::wait_until([&] { return !dialog->IsModal(); }));
            if (dialog->IsModal())
                dialog->EndModal(wxID_CANCEL);
            is_done = true;
        });
    });
    timer.Start(200);
    open();
    BOOST_TEST(Window::wait_until([&] { return is_done; }));
    Window::wait(200);
}

} // namespace mw::test
