#include "view/analysis/readout_view.h"

#include "model/analysis/table.h"
#include "view/editor/editor.h"

#include <utility>
#include <wx/sizer.h>

namespace mw {

class ReadoutView::Cards final : public PaintedWindow {
public:
    using PaintedWindow::PaintedWindow;

    std::vector<Readout> all;

    /// Each card goes under the shortest column.
    std::vector<wxRect> places(int width) const {
        const int gap = dip(8);
        std::vector<int> bottoms(static_cast<size_t>(std::max(1, width / dip(320))), gap);
        const int pitch = (width - gap) / static_cast<int>(bottoms.size());
        std::vector<wxRect> rects;
        for (const Readout& readout : all) {
            const auto column = std::ranges::min_element(bottoms);
            const int height = row() * static_cast<int>(readout.lines.size() + 1) + dip(12);
            rects.emplace_back(gap + pitch * static_cast<int>(column - bottoms.begin()), *column, pitch - gap, height);
            *column += height + gap;
        }
        return rects;
    }

private:
    int row() const { return dip(21); }

    void paint(wxDC& dc) override {
        if (all.empty())
            draw_text(dc,
                      wx_tr("Four-bar loops, strokes and gear ratios are listed here, where the mechanism has them."),
                      GetClientRect(), palette::muted, wxALIGN_CENTRE);
        const std::vector<wxRect> rects = places(GetClientSize().x);
        for (size_t i = 0; i < all.size(); ++i) {
            fill_rounded(dc, rects[i], dip(8), palette::paper, palette::line);
            wxRect line(rects[i].x + dip(10), rects[i].y + dip(6), rects[i].width - dip(20), row());
            dc.SetFont(ui_font(13, true));
            draw_text(dc, to_wx(all[i].subject), line, palette::accent_dark);
            dc.SetFont(ui_font());
            for (const auto& [label, value] : all[i].lines) {
                line.y += row();
                const int taken = dc.GetTextExtent(to_wx(value)).x + dip(8);
                draw_text(dc, to_wx(label), {line.x, line.y, line.width - taken, line.height}, palette::muted);
                draw_text(dc, to_wx(value), line, palette::ink, wxALIGN_RIGHT);
            }
        }
    }
};

ReadoutView::ReadoutView(wxWindow* parent, Analysis& analysis)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, {1, 1}, wxVSCROLL, "readouts"), analysis_(analysis) {
    wxScrolledWindow::SetBackgroundColour(to_wx(palette::white));
    SetScrollRate(0, FromDIP(14));
    cards_ = new Cards(this);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(cards_, wxSizerFlags(1).Expand());
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        if (IsShownOnScreen())
            CallAfter([this] { refresh(); });
        event.Skip();
    });
}

void ReadoutView::refresh() {
    constexpr size_t most_cards = 60;
    const Study* study = analysis_.study();
    const size_t revision = analysis_.is_current() ? analysis_.revision() : 0;
    if (std::exchange(revision_, revision) != revision) {
        cards_->all = revision != 0 ? study->readouts() : std::vector<Readout>();
        cards_->all.resize(std::min(cards_->all.size(), most_cards));
        cards_->Refresh();
    }
    int height = 1;
    for (const wxRect& rect : cards_->places(GetClientSize().x))
        height = std::max(height, rect.GetBottom() + FromDIP(8));
    if (height == cards_->GetMinSize().y)
        return;
    cards_->SetMinSize({1, height});
    FitInside();
    Layout();
}

std::string ReadoutView::text() const {
    std::string text;
    for (const Readout& readout : cards_->all)
        for (const auto& [label, value] : readout.lines)
            text += csv_field(readout.subject) + '\t' + csv_field(label) + '\t' + csv_field(value) + '\n';
    return text;
}

} // namespace mw
