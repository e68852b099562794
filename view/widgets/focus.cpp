#include "view/widgets/focus.h"

#include "view/widgets/native.h"

#include <wx/control.h>
#include <wx/textentry.h>

namespace mw {
namespace {

bool moves_by_keyboard = false;

} // namespace

int InputWatcher::FilterEvent(wxEvent& event) {
    if (event.GetEventType() == wxEVT_LEFT_DOWN || event.GetEventType() == wxEVT_RIGHT_DOWN) {
        moves_by_keyboard = false;
    } else if (event.GetEventType() == wxEVT_CHAR_HOOK) {
        const int key = dynamic_cast<wxKeyEvent&>(event).GetKeyCode();
        moves_by_keyboard = moves_by_keyboard || key == WXK_TAB || key == WXK_F6;
    } else if (event.GetEventType() == wxEVT_SET_FOCUS) {
        auto* window = dynamic_cast<wxWindow*>(event.GetEventObject());
        if (window != nullptr && dynamic_cast<wxTextEntry*>(window) == nullptr)
            shut_out_input_method(*window);
    }
    return Event_Skip;
}

bool is_moving_by_keyboard() {
    return moves_by_keyboard;
}

bool is_menu_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    return key == WXK_MENU || key == WXK_WINDOWS_MENU || (key == WXK_F10 && event.ShiftDown());
}

bool is_typing() {
    return dynamic_cast<wxTextEntry*>(wxWindow::FindFocus()) != nullptr;
}

void focus_canvas(wxWindow& from) {
    if (wxWindow* canvas = wxGetTopLevelParent(&from)->FindWindow("canvas"))
        canvas->SetFocus();
}

void release_focus(wxWindow& control) {
    if (!moves_by_keyboard)
        focus_canvas(control);
}

wxWindow* first_focusable(wxWindow& area) {
    if (!area.IsShown() || !area.IsEnabled())
        return nullptr;
    const bool is_control = dynamic_cast<wxControl*>(&area) != nullptr || area.GetChildren().empty();
    if (is_control && area.CanAcceptFocusFromKeyboard())
        return &area;
    for (wxWindow* child : area.GetChildren())
        if (wxWindow* found = first_focusable(*child))
            return found;
    return nullptr;
}

} // namespace mw
