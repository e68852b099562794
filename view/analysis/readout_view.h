// A mechanism's readouts, as a table.
#pragma once

#include "view/analysis/analysis.h"

#include <wx/panel.h>

class wxDataViewListCtrl;

namespace mw {

class Text;

class ReadoutView : public wxPanel {
public:
    ReadoutView(wxWindow* parent, Analysis& analysis);

    void refresh();
    /// With tabs between the cells, for pasting into a report or a spreadsheet.
    std::string text() const;

private:
    Analysis& analysis_;
    /// That which the table was last filled for.
    double ripple_;
    Text* excuse_;
    wxDataViewListCtrl* table_;
    std::vector<Readout> shown_;
};

} // namespace mw
