// The values at the pose on screen, as one list with a row of headings over each table.
#pragma once

#include "view/analysis/analysis.h"

#include <wx/dataview.h>

namespace mw {

class TableView : public wxDataViewCtrl {
public:
    explicit TableView(wxWindow* parent);

    /// It stays scrolled as it is, unless the number of rows changes.
    void show(const std::vector<ValueTable>& tables);

private:
    class Rows;

    /// The control owns it.
    Rows* rows_;
};

} // namespace mw
