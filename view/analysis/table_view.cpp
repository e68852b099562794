#include "view/analysis/table_view.h"

#include "view/widgets/native.h"
#include "view/widgets/theme.h"

namespace mw {

class TableView::Rows final : public wxDataViewVirtualListModel {
public:
    struct Row {
        std::vector<std::string> cells;
        bool is_heading = false;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> all;

    /// GTK keeps a picture of each row, and draws only those again that it is told have changed.
    void replace(std::vector<Row> rows) {
        const std::vector<Row> before = std::exchange(all, std::move(rows));
        if (before.size() != all.size()) {
            Reset(static_cast<unsigned>(all.size()));
            return;
        }
        for (unsigned i = 0; i < all.size(); ++i)
            if (all[i] != before[i])
                RowChanged(i);
    }

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        value = row < all.size() && column < all[row].cells.size() ? to_wx(all[row].cells[column]) : wxString();
    }
    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }
    bool GetAttrByRow(unsigned row, unsigned /*column*/, wxDataViewItemAttr& look) const override {
        if (row >= all.size() || !all[row].is_heading)
            return false;
        look.SetColour(to_wx(theme().accent_ink));
        look.SetBackgroundColour(to_wx(theme().accent_wash));
        return true;
    }
};

TableView::TableView(wxWindow* parent)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                     wxDV_NO_HEADER | wxDV_HORIZ_RULES | wxBORDER_NONE, wxDefaultValidator, "table"),
      rows_(new Rows) {
    wxDataViewCtrl::AssociateModel(rows_);
    rows_->DecRef();
    wxDataViewCtrl::SetFont(ui_font(0.9));
    wxDataViewCtrl::SetMinSize({1, 1});
    set_accessible_name(*this, wx_tr("Table"));
}

void TableView::show(const std::vector<ValueTable>& tables) {
    std::vector<Rows::Row> rows;
    for (const ValueTable& table : tables) {
        rows.push_back({table.headings, true});
        for (const std::vector<std::string>& cells : table.rows)
            rows.push_back({cells});
    }
    if (rows == rows_->all)
        return;
    std::vector<std::string> widest;
    for (const Rows::Row& row : rows) {
        widest.resize(std::max(widest.size(), row.cells.size()), "-888.888");
        for (size_t i = 0; i < row.cells.size(); ++i)
            widest[i] = std::ranges::max(widest[i], row.cells[i], {}, text_width);
    }
    // Numbers change with the pose, so columns only grow: they soon hold still, and no digit is cut off.
    const bool starts_anew = rows.size() != rows_->all.size();
    rows_->replace(std::move(rows));

    // One more, which is empty, takes what is left of the width.
    for (unsigned i = GetColumnCount(); i <= widest.size(); ++i)
        AppendTextColumn(wxString(), i, wxDATAVIEW_CELL_INERT, 1, i == 0 ? wxALIGN_LEFT : wxALIGN_RIGHT, 0)
            ->GetRenderer()
            ->EnableEllipsize(i == 0 ? wxELLIPSIZE_MIDDLE : wxELLIPSIZE_NONE);
    for (unsigned i = 0; i < widest.size(); ++i)
        if (const int width = std::min(GetTextExtent(to_wx(widest[i])).x + FromDIP(12), text_dip(*this, 180));
            starts_anew || GetColumn(i)->GetWidth() < width)
            GetColumn(i)->SetWidth(width);
}

} // namespace mw
