#include "src/app/document_tabs.h"

#include <wx/sizer.h>

namespace mw {

DocumentTabs::DocumentTabs(wxWindow* parent, Workbench& bench, Documents& documents, ViewHost& host)
    : Panel(parent, bench, "documents"), documents_(documents), host_(host) {
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
}

void DocumentTabs::refresh() {
    if (documents_.all() != listed_) {
        listed_ = documents_.all();
        tabs_.clear();
        buttons.clear();
        GetSizer()->Clear(true);
        for (MechDocument* document : listed_) {
            tabs_.push_back(new Button(this, Button::Style::tab, "", "", [this, document] {
                host_.bring_to_front(view_of(*document, document->project().mode));
            }));
            tabs_.back()->SetMinSize(FromDIP(wxSize(30, 32)));
            tabs_.back()->SetMaxSize(FromDIP(wxSize(200, 32)));
            GetSizer()->Add(tabs_.back(), 100);
        }
        GetSizer()->AddStretchSpacer();
        Button* close = buttons.add(this, Action::close, Button::Style::plain, false);
        close->set("close", "");
        GetSizer()->Add(close);
        Show(listed_.size() > 1);
        GetParent()->Layout();
        Layout();
    }
    for (size_t i = 0; i < tabs_.size(); ++i) {
        tabs_[i]->set("", listed_[i]->GetUserReadableName() + (listed_[i]->IsModified() ? " *" : ""));
        tabs_[i]->set_checked(listed_[i] == documents_.GetCurrentDocument());
    }
}

} // namespace mw
