#include "view/widgets/scroller.h"

#include "view/widgets/panel.h"

namespace mw {

Scroller::Scroller(wxWindow* parent, const char* name)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL, name),
      sheet_(make_panel(this)) {
    wxScrolledWindow::SetBackgroundColour(to_wx(theme().panel));
    SetScrollRate(0, FromDIP(14));
    sheet_->SetSizer(new wxBoxSizer(wxVERTICAL));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(sheet_, wxSizerFlags().Expand());
}

Scroller* Scroller::around(const wxWindow& control) {
    return dynamic_cast<Scroller*>(control.GetGrandParent());
}

void Scroller::fit_sheet() {
    sheet_->InvalidateBestSize();
    FitInside();
    Layout();
    sheet_->Layout();
}

} // namespace mw
