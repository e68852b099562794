#include "view/widgets/splitter.h"

#include "view/widgets/focus.h"
#include "view/widgets/native.h"
#include "view/widgets/theme.h"

#include <wx/dc.h>

namespace mw {

Splitter::Splitter(wxWindow* parent, const Side& side)
    : wxSplitterWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxSP_LIVE_UPDATE | wxSP_NOBORDER),
      side_(side) {
    wxSplitterWindow::SetBackgroundColour(to_wx(theme().panel));
    SetMinimumPaneSize(1);
    wxSplitterWindow::SetMinSize({1, 1});
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { place_sash(); });
    Bind(wxEVT_SPLITTER_SASH_POS_CHANGING, [this](wxSplitterEvent& event) {
        const int size = allowed(mirrored(event.GetSashPosition()));
        side_.size.get() = ToDIP(size);
        event.SetSashPosition(mirrored(size));
    });
    Bind(wxEVT_SPLITTER_SASH_POS_CHANGED, [](wxSplitterEvent&) {}); // not for the splitter around this one
    Bind(wxEVT_SPLITTER_DOUBLECLICKED, [this](wxSplitterEvent& event) {
        event.Veto();
        if (on_collapse)
            CallAfter(on_collapse);
    });
}

/// A line on the main pane's side, so that the rest looks like the side pane's margin.
void Splitter::DrawSash(wxDC& dc) {
    if (!IsSplit())
        return;
    const auto fill = [&](int from, int thickness, Colour colour) {
        dc.SetBrush(to_wx(colour));
        dc.DrawRectangle(is_upright() ? wxRect(from, 0, thickness, GetClientSize().y)
                                      : wxRect(0, from, GetClientSize().x, thickness));
    };
    dc.SetPen(*wxTRANSPARENT_PEN);
    fill(GetSashPosition(), GetSashSize(), theme().panel);
    fill(GetSashPosition() + (is_side_first() ? GetSashSize() - 1 : 0), 1, theme().line);
}

int Splitter::allowed(int size) const {
    return std::min(std::max(size, side_.least), static_cast<int>(side_.largest_share * extent()));
}

void Splitter::place_sash() {
    if (IsSplit())
        SetSashPosition(std::max(1, mirrored(allowed(FromDIP(side_.size)))), false);
    UpdateSize();
}

void Splitter::use_size(int& size) {
    side_.size = size;
    place_sash();
}

void Splitter::hold(wxWindow* main, wxWindow* side) {
    main_pane_ = main;
    side_pane_ = side;
    for (wxWindow* pane : {main, side})
        pane->SetMinSize({1, 1});
    side->Hide();
    Initialize(main);
}

bool Splitter::show_side(bool shown) {
    if (shown == IsSplit())
        return false;
    if (!shown) {
        if (side_pane_->IsDescendant(focused_control(*this)))
            focus_canvas(*this);
        return Unsplit(side_pane_);
    }
    wxWindow* first = is_side_first() ? side_pane_ : main_pane_;
    wxWindow* second = is_side_first() ? main_pane_ : side_pane_;
    const int position = std::max(1, mirrored(allowed(FromDIP(side_.size))));
    return is_upright() ? SplitVertically(first, second, position) : SplitHorizontally(first, second, position);
}

} // namespace mw
