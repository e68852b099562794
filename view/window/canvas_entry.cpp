#include "view/window/canvas_entry.h"

#include "view/editor/dimension_entry.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"
#include "view/widgets/theme.h"
#include "view/window/canvas.h"

#include <wx/dcclient.h>
#include <wx/sizer.h>

namespace mw {
namespace {

/// The character, if the key can start a number. Letters stay the tools'.
std::optional<char> start_of_number(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (event.GetModifiers() != wxMOD_NONE)
        return std::nullopt;
    if (key >= WXK_NUMPAD0 && key <= WXK_NUMPAD9)
        return static_cast<char>('0' + key - WXK_NUMPAD0);
    if (key == WXK_NUMPAD_DECIMAL || key == WXK_NUMPAD_SUBTRACT)
        return key == WXK_NUMPAD_DECIMAL ? '.' : '-';
    return (key >= '0' && key <= '9') || key == '.' || key == '-' || key == '=' ? std::optional(static_cast<char>(key))
                                                                                : std::nullopt;
}

} // namespace

CanvasEntry::CanvasEntry(Canvas& canvas, ViewHost& host) : canvas_(canvas), host_(host) {
    wxPanel::Hide();
    Create(&canvas, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE,
           "canvas entry");
    wxPanel::SetBackgroundColour(to_wx(theme().panel));
    const auto add_text = [this] {
        auto* text = new wxStaticText(this, wxID_ANY, {});
        text->SetForegroundColour(to_wx(theme().muted));
        return text;
    };
    auto* grid = new wxFlexGridSizer(2, 4, FromDIP(2), FromDIP(5));
    for (Column& column : columns_) {
        grid->Add(column.label = add_text());
        grid->AddSpacer(0);
    }
    for (size_t i = 0; i < columns_.size(); ++i) {
        auto* box = columns_[i].box =
            new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
        box->SetName(i == 0 ? "typed value" : "typed angle");
        box->SetMinSize({text_dip(*this, 96), -1});
        grid->Add(box, wxSizerFlags().Expand());
        grid->Add(columns_[i].unit = add_text(), wxSizerFlags().CentreVertical());
        box->Bind(wxEVT_TEXT, [this, i](wxCommandEvent&) {
            if (!is_live())
                return;
            entry().set_text(i, to_utf8(columns_[i].box->GetValue()));
            show_remark();
        });
        // Not a key event, since an input method uses Enter to end its own text.
        box->Bind(wxEVT_TEXT_ENTER,
                  [this](wxCommandEvent&) { is_live() && !entry().accept() ? show_remark() : show_entry(); });
        box->Bind(wxEVT_CHAR_HOOK, [this, i](wxKeyEvent& event) { on_key(event, i); });
        box->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
            if (!IsBeingDeleted())
                CallAfter([this] { on_blur(); });
            event.Skip();
        });
    }
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(grid, wxSizerFlags().Border(wxALL, FromDIP(7)));
    all->Add(remark_ = add_text(), wxSizerFlags().Border(wxLEFT | wxRIGHT | wxBOTTOM, FromDIP(7)));
    remark_->SetName("typed remark");
    SetSizer(all);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
        wxPaintDC dc(this);
        dc.SetPen(wxPen(to_wx(theme().accent)));
        dc.SetBrush(wxBrush(to_wx(theme().panel)));
        dc.DrawRectangle(GetClientRect());
    });
}

DimensionEntry& CanvasEntry::entry() const {
    return host_.front().entry();
}

bool CanvasEntry::is_live() const {
    return IsShown() && shown_for_ == &entry() && entry().is_open();
}

bool CanvasEntry::take_click(Vec2 screen) {
    if (is_live()) {
        const bool was_drawing = entry().is_drawing();
        if (!entry().accept()) {
            show_remark();
            return true;
        }
        show_entry();
        if (was_drawing)
            return true;
    }
    if (!entry().open_at(screen))
        return false;
    show_entry();
    return true;
}

bool CanvasEntry::take_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    std::optional<char> first = start_of_number(event);
    if (const auto letter = static_cast<char>(key - 'A' + 'a');
        key >= 'A' && key <= 'Z' && !event.HasModifiers() && entry().could_begin_name(letter))
        first = letter;
    const bool is_enter = (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && event.GetModifiers() == wxMOD_NONE;
    // The point steps a frame, and Tab leaves the canvas, unless something is being drawn.
    const bool draws = (first || (key == WXK_TAB && host_.editor().toolbox.is_busy())) && entry().open_drawing();
    if (!draws && !((is_enter || (first && key != '.')) && entry().open_selected()))
        return false;
    show_entry();
    if (first) {
        columns_[0].box->SetValue(wxString(*first));
        columns_[0].box->SetInsertionPointEnd();
    } else if (draws) {
        columns_[1].box->SetFocus();
    }
    return true;
}

void CanvasEntry::show_entry() {
    if (!entry().is_open()) {
        if (IsDescendant(FindFocus()))
            focus_canvas(*this);
        Hide();
        return;
    }
    shown_for_ = &entry();
    const std::span<const DimensionEntry::Slot> slots = entry().slots();
    for (size_t i = 0; i < columns_.size(); ++i) {
        const Column& column = columns_[i];
        for (wxWindow* control : std::initializer_list<wxWindow*>{column.label, column.box, column.unit})
            control->Show(i < slots.size());
        if (i >= slots.size())
            continue;
        column.label->SetLabelText(to_wx(slots[i].label));
        column.box->ChangeValue(to_wx(slots[i].text));
        column.unit->SetLabelText(to_wx(slots[i].unit));
        set_accessible_name(*column.box, to_wx(slots[i].label));
    }
    show_remark();
    Show();
    raise_over_opengl(*this);
    columns_[0].box->SetFocus();
    columns_[0].box->SelectAll();
}

void CanvasEntry::show_remark() {
    remark_->SetLabelText(to_wx(entry().remark()));
    remark_->SetForegroundColour(to_wx(entry().is_refused() ? theme().danger : theme().muted));
    remark_->Wrap(text_dip(*this, 280));
    remark_->Show(!entry().remark().empty());
    Fit();
    Layout();
    place();
}

/// The box lies on the tag of a dimension. While drawing it keeps out of the pointer's way.
void CanvasEntry::place() {
    const wxRect box = columns_[0].box->GetRect();
    const wxPoint shift =
        entry().is_drawing() ? FromDIP(wxPoint(24, 24)) : -wxPoint(box.x + box.width / 2, box.y + box.height / 2);
    const wxPoint wanted = canvas_.from_editor(entry().place()) + shift;
    const wxSize room = canvas_.GetClientSize() - GetSize();
    const wxPoint corner(std::clamp(wanted.x, 0, std::max(room.x, 0)), std::clamp(wanted.y, 0, std::max(room.y, 0)));
    if (corner != GetPosition())
        Move(corner);
}

void CanvasEntry::follow() {
    if (is_live()) {
        place();
    } else if (IsShown()) {
        entry().close();
        show_entry();
    }
}

void CanvasEntry::on_key(wxKeyEvent& event, size_t column) {
    const int key = event.GetKeyCode();
    if (!is_live() || (key != WXK_ESCAPE && key != WXK_TAB)) {
        event.Skip();
    } else if (key == WXK_ESCAPE) {
        entry().close();
        show_entry();
    } else if (entry().is_drawing()) {
        columns_[1 - column].box->SetFocus();
        columns_[1 - column].box->SelectAll();
    } else {
        entry().go_on(event.ShiftDown()) ? show_entry() : show_remark();
    }
}

/// It stays open while another program has the keyboard, since the user may be looking a number up.
void CanvasEntry::on_blur() {
    wxWindow* focus = IsShown() ? focused_control(*this) : nullptr;
    if (focus == nullptr || IsDescendant(focus) || !is_live())
        return;
    if (entry().is_drawing() || !entry().accept())
        entry().close();
    show_entry();
}

} // namespace mw
