// A column of controls that scrolls up and down.
#pragma once

#include <wx/panel.h>
#include <wx/scrolwin.h>

namespace mw {

/// The controls go on its sheet, which moves as one. wxGTK scrolls its own children by giving each a place, and GTK
/// refuses that for one that is hidden.
class Scroller : public wxScrolledWindow {
public:
    explicit Scroller(wxWindow* parent, const char* name = "scroller");

    /// That of a control on its sheet, or null.
    static Scroller* around(const wxWindow& control);

protected:
    wxPanel* sheet() const { return sheet_; }
    wxSizer* column() const { return sheet_->GetSizer(); }
    /// After controls have come, gone or changed their size.
    void fit_sheet();

private:
    wxPanel* sheet_;
};

} // namespace mw
