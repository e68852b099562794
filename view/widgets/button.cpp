#include "view/widgets/button.h"

#include <wx/accel.h>
#include <wx/menu.h>

#include <algorithm>
#include <utility>

namespace mw {

Button::Button(wxWindow* parent, Style style, std::string icon, const wxString& label, std::function<void()> on_click)
    : PaintedWindow(parent), style_(style), icon_(std::move(icon)), label_(label), on_click_(std::move(on_click)) {
    wxWindow::SetCanFocus(true);
    if (style == Style::tile || style == Style::primary)
        wxWindow::SetFont(style == Style::tile ? ui_font(11) : ui_font(13, true));
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        Bind(type, [this](wxMouseEvent&) {
            pressed_ = true;
            Refresh();
        });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent& event) {
        pressed_ = false;
        event.Skip();
    });

    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) {
        Refresh();
        if (std::exchange(pressed_, false))
            click();
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_SPACE)
            click();
        else
            event.Skip();
    });
}

void Button::click() const {
    const std::function<void()> handler = on_click_; // it may well rebuild the panel that the button is on
    handler();
}

void Button::set(std::string icon, const wxString& label) {
    if (icon == icon_ && label == label_)
        return;
    icon_ = std::move(icon);
    label_ = label;
    InvalidateBestSize();
    Refresh();
}

void Button::set_checked(bool checked) {
    if (std::exchange(checked_, checked) != checked)
        Refresh();
}

bool Button::Enable(bool enable) {
    const bool changed = wxWindow::Enable(enable);
    if (changed)
        Refresh();
    return changed;
}

wxSize Button::DoGetBestSize() const {
    if (style_ == Style::tile)
        return FromDIP(wxSize(52, 50));
    if (label_.empty())
        return FromDIP(wxSize(32, 32));
    const int extra = (icon_.empty() ? 20 : 44) + (style_ == Style::menu ? 16 : style_ == Style::toggle ? 20 : 0);
    return {GetTextExtent(label_).x + dip(extra), dip(style_ == Style::menu || style_ == Style::toggle ? 28 : 32)};
}

Colour Button::ground() const {
    const double shade = !IsEnabled() ? 0 : pressed_ ? 0.12 : hovered() ? 0.06 : 0;
    if (style_ == Style::tab || style_ == Style::toggle)
        return {};
    if (style_ == Style::primary)
        return IsEnabled() ? mixed(palette::accent, palette::ink, 2 * shade) : palette::faint;
    if (checked_)
        return mixed(palette::accent_wash, palette::accent, shade);
    if (style_ == Style::soft || style_ == Style::menu)
        return mixed(palette::well, palette::ink, shade);
    return palette::ink.faded(shade);
}

Colour Button::ink() const {
    if (style_ == Style::primary)
        return palette::white;
    if (!IsEnabled())
        return palette::faint;
    if (checked_ && style_ != Style::toggle)
        return palette::accent_dark;
    return style_ == Style::tab && !hovered() ? palette::muted : palette::ink;
}

void Button::paint(wxDC& dc) {
    wxRect rect = GetClientRect();
    const int middle = rect.height / 2;
    fill_rounded(dc, rect, dip(7), ground(), HasFocus() ? palette::accent : Colour{});
    if (style_ == Style::tile) {
        draw_icon(dc, *this, icon_, {rect.width / 2, dip(19)}, 24, ink());
        draw_text(dc, label_, {0, dip(32), rect.width, dip(16)}, ink(), wxALIGN_CENTRE);
    } else if (style_ == Style::toggle) {
        const wxRect track(rect.width - dip(34), middle - dip(9), dip(34), dip(18));
        fill_rounded(dc, track, dip(9), checked_ ? palette::accent : palette::faint);
        fill_rounded(dc, {track.x + dip(checked_ ? 18 : 2), track.y + dip(2), dip(14), dip(14)}, dip(7),
                     palette::white);
        draw_text(dc, label_, {0, 0, track.x - dip(4), rect.height}, ink());
    } else if (style_ == Style::menu) {
        draw_icon(dc, *this, "chevron", {rect.width - dip(14), middle}, 16, palette::muted);
        draw_text(dc, label_, {dip(9), 0, rect.width - dip(32), rect.height}, ink());
    } else {
        const int icon_width = icon_.empty() ? 0 : dip(label_.empty() ? 20 : 25);
        const int width = std::min(icon_width + GetTextExtent(label_).x + 1, rect.width - dip(6));
        const int left = (rect.width - width) / 2;
        if (!icon_.empty())
            draw_icon(dc, *this, icon_, {left + dip(10), middle}, 20, icon_colour.value_or(ink()));
        draw_text(dc, label_, {left + icon_width, 0, width - icon_width + dip(2), rect.height}, ink());
        if (style_ == Style::tab && checked_)
            fill_rounded(dc, {dip(6), rect.height - dip(3), rect.width - dip(12), dip(3)}, 1.5, palette::accent);
    }
}

Button* ActionButtons::add(wxWindow* parent, Action action, Button::Style style, bool with_label) {
    const ActionInfo& info = info_of(action);
    auto* button = new Button(parent, style, info.icon, with_label ? wx_tr(info.label) : wxString(),
                              [&bench = workbench_, action] { bench.run(action); });
    button->SetName(to_wx(info.label));
    const wxString tip = wx_tr(*info.tip != '\0' ? info.tip : info.label);
    button->SetToolTip(*info.key != '\0' ? tip + " (" + key_text(info) + ")" : tip);
    buttons_.emplace_back(action, button);
    return button;
}

void ActionButtons::refresh() const {
    for (const auto& [action, button] : buttons_) {
        button->Enable(workbench_.enabled(action));
        button->set_checked(workbench_.checked(action));
    }
}

wxString key_text(const ActionInfo& action) {
    wxString text = std::string_view(action.key) == "Space" ? wx_tr("Space") : wxString(action.key);
#ifdef __WXOSX__
    text.Replace("Ctrl+", to_wx("⌘"));
#endif
    return text;
}

wxString menu_text(const std::string& text) {
    wxString label = to_wx(text);
    label.Replace("&", "&&");
    return label;
}

std::optional<size_t> choose(wxWindow& anchor, const std::vector<std::string>& choices, std::optional<size_t> current) {
    constexpr size_t most = 500;
    constexpr int first_id = wxID_HIGHEST + 5000;
    wxMenu menu;
    for (size_t i = 0; i < std::min(choices.size(), most); ++i) {
        menu.Append(first_id + static_cast<int>(i), menu_text(choices[i]), wxString(),
                    current == i ? wxITEM_CHECK : wxITEM_NORMAL);
        if (current == i)
            menu.Check(first_id + static_cast<int>(i), true);
    }
    const wxPoint place = anchor.GetSize().y < anchor.FromDIP(60) ? wxPoint(0, anchor.GetSize().y) : wxDefaultPosition;
    const int id = anchor.GetPopupMenuSelectionFromUser(menu, place);
    return id == wxID_NONE ? std::nullopt : std::optional(static_cast<size_t>(id - first_id));
}

} // namespace mw
