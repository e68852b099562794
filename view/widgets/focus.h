// Where the keyboard is, and where it should go next.
//
// Space and the tool keys belong to the canvas, so a control that is worked with the mouse hands the keyboard back.
// One that was reached with Tab keeps it.
#pragma once

#include <wx/event.h>
#include <wx/eventfilter.h>
#include <wx/window.h>

namespace mw {

/// While one lives, it notes whether the user moves about with the keyboard or the mouse, and keeps input
/// methods to the text boxes.
class InputWatcher : public wxEventFilter {
public:
    InputWatcher() { wxEvtHandler::AddFilter(this); }
    ~InputWatcher() override { wxEvtHandler::RemoveFilter(this); }

    int FilterEvent(wxEvent& event) override;
};

/// Tab has been pressed since the last click.
bool is_moving_by_keyboard();
/// The Menu key, or Shift+F10.
bool is_menu_key(const wxKeyEvent& event);
/// Whether keys now go to a text box.
bool is_typing();
void focus_canvas(wxWindow& from);
/// For a control whose work is done: the canvas gets the keyboard, unless the user is moving about with it.
void release_focus(wxWindow& control);
/// The first control in `area` that Tab would reach, or null.
wxWindow* first_focusable(wxWindow& area);

} // namespace mw
