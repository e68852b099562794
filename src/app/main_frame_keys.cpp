// Who gets a key: the control in focus, the script, an action or a tool. And the menu of the selection.
#include "src/app/main_frame.h"

#include "src/app/menus.h"
#include "view/widgets/native.h"

namespace mw {

bool MainFrame::steer_tour(const wxKeyEvent& event) {
    if (!tour_.is_running() || is_typing() || menu_is_open_)
        return false;
    const int key = event.GetKeyCode();
    if (key == WXK_ESCAPE) {
        if (!editor().toolbox.cancel())
            tour_.end();
        return true;
    }
    if (event.GetModifiers() != wxMOD_ALT || (key != WXK_LEFT && key != WXK_RIGHT))
        return false;
    key == WXK_LEFT ? tour_.back() : tour_.next();
    return true;
}

void MainFrame::on_key(wxKeyEvent& event) {
    if (steer_tour(event))
        return;
    const int key = event.GetKeyCode();
    if (key == WXK_F6) {
        focus_next_area(event.ShiftDown());
        return;
    }
    wxWindow* focus = focused_control(*this);
    const bool is_on_canvas = focus == nullptr || canvas_->IsDescendant(focus);
    if (key == WXK_ESCAPE && !is_on_canvas && !menu_is_open_ && (is_typing() || is_moving_by_keyboard())) {
        canvas_->SetFocus();
        return;
    }
    if (key == WXK_TAB && is_on_canvas && focus != nullptr) {
        if (canvas_->start_typing(event))
            return;
        focus->Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
        return;
    }
    // A control that was reached with Tab has the keys that work it. Letters stay the tools'.
    const bool works_control =
        key == WXK_SPACE || key == WXK_RETURN || key == WXK_HOME || (key >= WXK_LEFT && key <= WXK_DOWN);
    if (is_typing() || menu_is_open_ || (works_control && !is_on_canvas && is_moving_by_keyboard())) {
        event.Skip();
        return;
    }
    if (editor().playback.press_key(script_key(event)) || canvas_->start_typing(event))
        return;
    if (key == WXK_ESCAPE) {
        editor().escape();
    } else if (const auto action = action_for_key(*this, event)) {
        run(*action);
    } else if (const ToolInfo* tool = tool_for_key(editor().toolbox.tools(), event)) {
        editor().toolbox.take(*tool);
    } else if (is_on_canvas && is_menu_key(event)) {
        show_context_menu();
    } else if (is_on_canvas && key >= WXK_LEFT && key <= WXK_DOWN) {
        // Taken, or it would send the keyboard to whichever control lies that way.
    } else if (key != WXK_RETURN || !editor().toolbox.finish()) {
        event.Skip();
    }
}

void MainFrame::show_context_menu() {
    using enum Action;
    // Without the mouse, it opens on the control that has the keyboard.
    const wxWindow* focus = is_moving_by_keyboard() ? focused_control(*this) : nullptr;
    const wxPoint place =
        focus != nullptr ? ScreenToClient(focus->ClientToScreen(FromDIP(wxPoint(60, 20)))) : wxDefaultPosition;
    if (editor().selection.empty()) {
        show_action_menu(*this, *this, front().background_menu(), place);
        return;
    }
    ActionList items = front().selection_menu();
    items.insert(items.end(), {separator, rename, visible, locked, separator, bring_forward, send_backward,
                               Action::bring_to_front, send_to_back, separator, cut, copy, duplicate, remove});
    show_action_menu(*this, *this, items, place);
}

} // namespace mw
