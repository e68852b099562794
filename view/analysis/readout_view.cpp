#include "view/analysis/readout_view.h"

#include "model/analysis/table.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/dataview.h>
#include <wx/sizer.h>

namespace mw {

ReadoutView::ReadoutView(wxWindow* parent, Analysis& analysis)
    : wxPanel(parent), analysis_(analysis), ripple_(analysis.ripple), excuse_(new Text(this, {}, Text::Style::muted)),
      table_(new wxDataViewListCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                    wxDV_NO_HEADER | wxDV_HORIZ_RULES | wxBORDER_NONE)) {
    wxPanel::SetName("readouts");
    wxPanel::SetBackgroundColour(to_wx(theme().panel));
    set_accessible_name(*table_, wx_tr("Readouts"));
    table_->SetMinSize({1, 1});
    for (const int width : {230, 250, 200})
        table_->AppendTextColumn({}, wxDATAVIEW_CELL_INERT, text_dip(*this, width));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(excuse_, wxSizerFlags().Centre().Border(wxALL, FromDIP(24)));
    GetSizer()->Add(table_, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(6)));
}

void ReadoutView::refresh() {
    std::vector<Readout> wanted = analysis_.readouts();
    if (wanted != shown_) {
        const std::vector<Readout> before = std::exchange(shown_, std::move(wanted));
        const bool has_new_ripple = std::exchange(ripple_, analysis_.ripple) != analysis_.ripple;
        table_->DeleteAllItems();
        for (const Readout& readout : shown_) {
            for (const auto& line : readout.lines) {
                wxVector<wxVariant> cells;
                for (const std::string& cell : {&line == readout.lines.data() ? readout.subject : "", line[0], line[1]})
                    cells.push_back(to_wx(cell));
                table_->AppendItem(cells);
            }
            if (has_new_ripple && std::ranges::count(before, readout) == 0) // the answer to what was just typed
                for (const int back : {1, static_cast<int>(readout.lines.size())})
                    table_->EnsureVisible(table_->RowToItem(table_->GetItemCount() - back));
        }
    }
    excuse_->set(analysis_.is_current()
                     ? wx_tr("Four-bar loops, strokes and gear ratios are listed here, where the mechanism has them.")
                 : analysis_.was_cancelled() ? wx_tr("It was cancelled.")
                                             : wx_tr("Measuring the motion"));
    excuse_->Show(shown_.empty());
    table_->Show(!shown_.empty());
    Layout();
}

std::string ReadoutView::text() const {
    std::string text;
    for (const Readout& readout : shown_)
        for (const auto& [label, value] : readout.lines)
            text += tabbed_field(readout.subject) + '\t' + tabbed_field(label) + '\t' + tabbed_field(value) + '\n';
    return text;
}

} // namespace mw
