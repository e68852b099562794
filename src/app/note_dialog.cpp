// The small box, beside a note on the canvas, in which its text is typed.
#include "src/app/file_actions.h"

#include "model/core/error.h"
#include "src/app/main_frame.h"
#include "view/editor/note_writing.h"
#include "view/widgets/button.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/checkbox.h>
#include <wx/dialog.h>
#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace mw {
namespace {

class NoteDialog final : public wxDialog {
public:
    NoteDialog(wxWindow& parent, NoteWriting& writing)
        : wxDialog(&parent, wxID_ANY, wx_tr("Note"), wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE,
                   "note dialog"),
          writing_(writing) {
        apply_theme(*this);
        const wxSize box{text_dip(*this, 330), text_dip(*this, 76)};
        text_ = new wxTextCtrl(this, wxID_ANY, to_wx(writing.note().text), wxDefaultPosition, box,
                               wxTE_MULTILINE | wxTE_PROCESS_ENTER, wxDefaultValidator, "note text");
        set_accessible_name(*text_, wx_tr("Note"));
        hint_ = new Text(this, usual_hint(), Text::Style::paragraph);
        hint_->wrap(box.x);
        title_ = new wxCheckBox(this, wxID_ANY, wx_tr("Title size"));
        title_->SetName("note title");
        title_->SetValue(writing.note().is_title);
        const Button* cancel =
            Button::make(this, {Button::Style::soft, "", wx_tr("Cancel")}, [this] { EndModal(wxID_CANCEL); });
        const Button* done = Button::make(this, {Button::Style::primary, "check", wx_tr("Done")}, [this] { accept(); });

        const int gap = FromDIP(10);
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(title_, wxSizerFlags(1).CentreVertical());
        buttons->Add(cancel->control(), wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, gap));
        buttons->Add(done->control());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(text_, wxSizerFlags(1).Expand().Border(wxALL, gap));
        column->Add(hint_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, gap));
        column->Add(buttons, wxSizerFlags().Expand().Border(wxALL, gap));
        SetSizerAndFit(column);

        text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { show_typed(); });
        title_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) {
            show_typed();
            text_->SetFocus();
        });
        // As characters, Enter and Esc arrive only once an input method has no use for them.
        text_->Bind(wxEVT_CHAR, [this](wxKeyEvent& event) { on_character(event); });
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            if (event.GetKeyCode() == WXK_ESCAPE && text_->HasFocus())
                event.DoAllowNextEvent();
            else
                event.Skip();
        });
        text_->SetFocus();
        text_->SetInsertionPointEnd();
        show_typed();
    }

private:
    wxString usual_hint() const {
        return writing_.note().has_arrow && text_->IsEmpty()
                   ? wx_tr("Type the arrow's text, or press Enter for an arrow alone.")
                   : wx_tr("Enter ends the note, and Shift+Enter starts a new line.");
    }

    bool show_typed() {
        try {
            writing_.show(to_utf8(text_->GetValue()), title_->GetValue());
            hint_->set(usual_hint(), theme().muted);
            return true;
        } catch (const Error& error) {
            hint_->set(to_wx(error.what()), theme().danger);
            return false;
        }
    }

    void accept() {
        if (show_typed())
            EndModal(wxID_OK);
    }

    void on_character(wxKeyEvent& event) {
        const int key = event.GetKeyCode();
        if (key == WXK_ESCAPE)
            EndModal(wxID_CANCEL);
        else if (key != WXK_RETURN && key != WXK_NUMPAD_ENTER)
            event.Skip();
        else if (event.ShiftDown())
            text_->WriteText("\n");
        else
            accept();
    }

    NoteWriting& writing_;
    wxTextCtrl* text_ = nullptr;
    Text* hint_ = nullptr;
    wxCheckBox* title_ = nullptr;
};

/// Under the note with room for a few lines, or over it where the screen ends.
void place_by_note(wxDialog& dialog, MainFrame& frame, const Note& note) {
    const Camera& camera = frame.editor().camera;
    const wxPoint at = frame.canvas().ClientToScreen(frame.canvas().from_editor(camera.to_screen(note.position)));
    const wxRect screen = wxDisplay(&frame).GetClientArea();
    const wxSize size = dialog.GetSize() + frame.FromDIP(wxSize(0, 40)); // its title bar may be still to come
    const int under = at.y + frame.FromDIP(80);
    const int top = under + size.y <= screen.GetBottom() ? under : at.y - size.y - frame.FromDIP(20);
    dialog.Move(std::max(std::min(at.x, screen.GetRight() - size.x), screen.x),
                std::max(std::min(top, screen.GetBottom() - size.y), screen.y));
}

} // namespace

void add_note_action(MainFrame& frame) {
    frame.behaviours[Action::edit_note] = {[&frame] {
                                               NoteWriting writing(frame.editor());
                                               NoteDialog dialog(frame, writing);
                                               place_by_note(dialog, frame, writing.note());
                                               if (dialog.ShowModal() == wxID_OK)
                                                   writing.finish();
                                               frame.canvas().SetFocus();
                                           },
                                           [&frame] { return note_to_write(frame.editor()) != nullptr; }};
}

} // namespace mw
