#include "src/app/document_tabs.h"

#include <wx/dcclient.h>

namespace mw {

DocumentTabs::DocumentTabs(wxWindow* parent, Documents& documents, ViewHost& host)
    : Panel(parent, host, "documents"), documents_(documents), host_(host) {
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    wxPanel::Show(false);
}

void DocumentTabs::refresh() {
    if (documents_.all() != listed_) {
        listed_ = documents_.all();
        tabs_.clear();
        GetSizer()->Clear(true);
        for (MechDocument* document : listed_) {
            tabs_.push_back(
                Button::make(this, {Button::Style::tab, "", document->GetUserReadableName(), true, true},
                             [this, document] { host_.bring_to_front(view_of(*document, document->project().mode)); }));
            tabs_.back()->control()->SetMinSize({FromDIP(30), -1});
            tabs_.back()->control()->SetMaxSize({text_dip(*this, 200), -1});
            GetSizer()->Add(tabs_.back()->control(), 100);
        }
        GetSizer()->AddStretchSpacer();
        GetSizer()->Add(Button::make(this, {Button::Style::plain, "close", wx_tr("Close"), false}, [this] {
                            host_.run_soon(Action::close);
                        })->control());
        Show(listed_.size() > 1);
        GetParent()->Layout();
        Layout();
    }
    const wxClientDC dc(this);
    for (size_t i = 0; i < tabs_.size(); ++i) {
        const wxString name = listed_[i]->GetUserReadableName();
        const wxString mark = listed_[i]->IsModified() ? " *" : "";
        const int room = std::min(text_dip(*this, 200),
                                  (GetParent()->GetClientSize().x - FromDIP(40)) / static_cast<int>(tabs_.size())) -
                         FromDIP(20) - dc.GetTextExtent(mark).x;
        tabs_[i]->set("", wxControl::Ellipsize(name, dc, wxELLIPSIZE_MIDDLE, room, wxELLIPSIZE_FLAGS_NONE) + mark);
        if (tabs_[i]->control()->GetToolTipText() != name)
            tabs_[i]->control()->SetToolTip(name);
        tabs_[i]->set_checked(listed_[i] == documents_.GetCurrentDocument());
    }
}

} // namespace mw
