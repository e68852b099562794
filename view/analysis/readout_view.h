// The readouts of the editor in front, as cards in columns.
#pragma once

#include "model/analysis/readouts.h"
#include "view/analysis/analysis.h"
#include "view/widgets/theme.h"

#include <wx/scrolwin.h>

namespace mw {

class ReadoutView : public wxScrolledWindow {
public:
    ReadoutView(wxWindow* parent, Analysis& analysis);

    void refresh();
    /// With tabs between the cells, for pasting into a report or a spreadsheet.
    std::string text() const;

private:
    class Cards;

    Analysis& analysis_;
    Cards* cards_;
    size_t revision_ = 0;
};

} // namespace mw
