#include "view/widgets/controls.h"

#include <wx/textctrl.h>
#include <wx/toplevel.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw {
namespace {

/// GTK's themes give an entry a frame and a height of their own, even without a border.
class BareEntry final : public wxTextCtrl {
public:
    BareEntry(wxWindow* parent, long style)
        : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                     style | wxBORDER_NONE | wxTE_PROCESS_ENTER) {
#ifdef __WXGTK3__
        GTKApplyCssStyle(
            "entry { min-height: 0; min-width: 0; padding: 0; border: none; box-shadow: none; caret-color: #1e293b; }");
#endif
    }
};

} // namespace

Text::Text(wxWindow* parent, const wxString& text, Style style)
    : PaintedWindow(parent), text_(text), style_(style),
      colour_(style == Style::plain || style == Style::title ? palette::ink : palette::muted), wrap_width_(dip(220)) {
    wxWindow::SetFont(style == Style::heading ? ui_font(11.5, true)
                      : style == Style::title ? ui_font(15, true)
                      : style == Style::plain ? ui_font()
                                              : ui_font(12));
}

void Text::set(const wxString& text, std::optional<Colour> colour) {
    if (text == text_ && colour.value_or(colour_) == colour_)
        return;
    text_ = text;
    colour_ = colour.value_or(colour_);
    InvalidateBestSize();
    Refresh();
}

bool Text::InformFirstDirection(int direction, int size, int /*available*/) {
    if (style_ != Style::paragraph || direction != wxHORIZONTAL || size <= 0)
        return false;
    wrap_width_ = size;
    InvalidateBestSize();
    return true;
}

std::vector<wxString> Text::lines(int width) const {
    return wrap_text(text_, width, [this](const wxString& line) { return GetTextExtent(line).x; });
}

wxSize Text::DoGetBestSize() const {
    if (style_ != Style::paragraph)
        return {GetTextExtent(text_).x + dip(2), line_height() + dip(2)};
    return {dip(40), static_cast<int>(lines(wrap_width_).size()) * line_height() + dip(2)};
}

void Text::paint(wxDC& dc) {
    if (style_ != Style::paragraph) {
        draw_text(dc, text_, GetClientRect(), colour_);
        return;
    }
    wxRect row(0, 0, GetClientSize().x + dip(20), line_height());
    for (const wxString& line : lines(GetClientSize().x)) {
        draw_text(dc, line, row, colour_);
        row.y += row.height;
    }
}

SliderBar::SliderBar(wxWindow* parent, std::function<void(double)> on_slide, std::function<void()> on_release)
    : PaintedWindow(parent) {
    wxWindow::SetMinSize(FromDIP(wxSize(60, 18)));
    const auto slide = [this, on_slide = std::move(on_slide)](wxMouseEvent& event) {
        if (event.LeftDown() || event.LeftDClick()) {
            focus_canvas(*this);
            if (!HasCapture())
                CaptureMouse();
        }
        if (!HasCapture())
            return;
        share_ = std::clamp(static_cast<double>(event.GetX() - x_of(0)) / (x_of(1) - x_of(0)), 0.0, 1.0);
        Refresh();
        on_slide(share_);
    };
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION})
        Bind(type, slide);
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [on_release](wxMouseCaptureLostEvent&) { on_release(); });
    Bind(wxEVT_LEFT_UP, [this, on_release = std::move(on_release)](wxMouseEvent&) {
        if (!HasCapture())
            return;
        ReleaseMouse();
        on_release();
    });
}

void SliderBar::set(double share, double origin) {
    share = std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0;
    if (sliding())
        return;
    if (x_of(share) != x_of(share_) || origin != origin_)
        Refresh();
    share_ = share;
    origin_ = origin;
}

int SliderBar::x_of(double share) const {
    return dip(8) + static_cast<int>(std::lround(share * (GetClientSize().x - dip(16))));
}

void SliderBar::paint(wxDC& dc) {
    const int middle = GetClientSize().y / 2;
    const auto track = [&](double from, double to, Colour colour) {
        fill_rounded(dc, {x_of(from) - dip(2), middle - dip(2), x_of(to) - x_of(from) + dip(4), dip(4)}, dip(2),
                     colour);
    };
    track(0, 1, palette::line);
    track(std::min(origin_, share_), std::max(origin_, share_), palette::accent);
    const int radius = dip(hovered() || sliding() ? 8 : 7);
    const wxRect thumb(x_of(share_) - radius, middle - radius, 2 * radius, 2 * radius);
    fill_rounded(dc, thumb, radius, palette::accent);
    fill_rounded(dc, thumb.Deflate(dip(2), dip(2)), radius - dip(2), palette::white);
}

EntryBox::EntryBox(wxWindow* parent, bool is_number, std::function<bool(const std::string&)> on_enter)
    : PaintedWindow(parent, wxTAB_TRAVERSAL | wxCLIP_CHILDREN), entry_(new BareEntry(this, is_number ? wxTE_RIGHT : 0)),
      on_enter_(std::move(on_enter)) {
    wxWindow::SetMinSize(FromDIP(wxSize(112, 26)));
    entry_->SetFont(ui_font());
    entry_->SetBackgroundColour(to_wx(palette::well));
    entry_->SetForegroundColour(to_wx(palette::ink));
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { place_entry(); });
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent&) { focus(); });
    entry_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) {
        if (accept())
            leave();
    });
    entry_->Bind(wxEVT_SET_FOCUS, [this, is_number](wxFocusEvent& event) {
        if (is_number)
            CallAfter([this] { entry_->SelectAll(); });
        Refresh();
        event.Skip();
    });
    entry_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        if (!IsBeingDeleted() && !refused_)
            accept();
        entry_->SelectNone();
        if (on_leave)
            CallAfter([this] {
                if (!entry_->HasFocus())
                    on_leave();
            });
        Refresh();
        event.Skip();
    });
    entry_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { refused_ = false; });
    entry_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() != WXK_ESCAPE) {
            event.Skip();
            return;
        }
        entry_->ChangeValue(text_);
        refused_ = false;
        leave();
    });
}

bool EntryBox::accept() {
    // Text that was not touched is not read back, since it may have been rounded for showing.
    refused_ = entry_->GetValue() != text_ && !on_enter_(to_utf8(entry_->GetValue()));
    if (!refused_)
        text_ = entry_->GetValue();
    Refresh();
    return !refused_;
}

void EntryBox::set(const std::string& text, const std::string& unit) {
    if (to_wx(unit) != unit_) {
        unit_ = to_wx(unit);
        place_entry();
        Refresh();
    }
    if (to_wx(text) == text_ || (entry_->HasFocus() && entry_->GetValue() != text_))
        return;
    text_ = to_wx(text);
    entry_->ChangeValue(text_);
    if (std::exchange(refused_, false))
        Refresh();
}

void EntryBox::leave() {
    if (on_leave)
        on_leave();
    else
        focus_canvas(*this);
}

void EntryBox::open(const std::string& text) {
    text_ = to_wx(text);
    entry_->ChangeValue(text_);
    refused_ = false;
    focus();
}

void EntryBox::focus() {
    entry_->SetFocus();
    entry_->SelectAll();
}

void EntryBox::place_entry() {
    const int unit_width = unit_.empty() ? 0 : GetTextExtent(unit_).x + dip(4);
    const int height = GetCharHeight() + dip(2);
    entry_->SetSize(dip(7), (GetClientSize().y - height) / 2,
                    std::max(GetClientSize().x - dip(14) - unit_width, dip(24)), height);
}

void EntryBox::paint(wxDC& dc) {
    fill_rounded(dc, GetClientRect(), dip(6), palette::well,
                 refused_             ? palette::danger
                 : entry_->HasFocus() ? palette::accent
                                      : Colour{});
    draw_text(dc, unit_, GetClientRect().Deflate(dip(7), 0), palette::muted, wxALIGN_RIGHT);
}

Sash::Sash(wxWindow* parent, wxWindow* neighbour, wxDirection side, int least, int most)
    : PaintedWindow(parent), side_(side) {
    const bool upright = side == wxLEFT || side == wxRIGHT;
    wxWindow::SetMinSize(FromDIP(wxSize(5, 5)));
    wxWindow::SetCursor(upright ? wxCURSOR_SIZEWE : wxCURSOR_SIZENS);
    Bind(wxEVT_LEFT_DOWN, [this, neighbour](wxMouseEvent& event) {
        grip_ = ClientToScreen(event.GetPosition());
        grip_size_ = neighbour->GetSize();
        CaptureMouse();
    });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) {
        if (HasCapture())
            ReleaseMouse();
    });
    Bind(wxEVT_MOTION, [=, this](wxMouseEvent&) {
        if (!HasCapture())
            return;
        const wxPoint moved = (wxGetMousePosition() - grip_) * (side == wxLEFT || side == wxTOP ? 1 : -1);
        const int size = std::clamp(upright ? grip_size_.x + moved.x : grip_size_.y + moved.y, dip(least), dip(most));
        neighbour->SetMinSize(upright ? wxSize(size, 1) : wxSize(1, size));
        GetParent()->Layout();
    });
}

void Sash::paint(wxDC& dc) {
    const wxSize size = GetClientSize();
    const wxRect line = side_ == wxLEFT    ? wxRect(size.x - 1, 0, 1, size.y)
                        : side_ == wxRIGHT ? wxRect(0, 0, 1, size.y)
                                           : wxRect(0, 0, size.x, 1);
    fill_rounded(dc, hovered() ? GetClientRect() : line, 0, palette::line);
}

bool is_typing() {
    return dynamic_cast<wxTextCtrl*>(wxWindow::FindFocus()) != nullptr;
}

void focus_canvas(wxWindow& from) {
    if (wxWindow* canvas = wxGetTopLevelParent(&from)->FindWindow("canvas"))
        canvas->SetFocus();
}

} // namespace mw
