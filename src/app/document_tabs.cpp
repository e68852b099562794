#include "src/app/document_tabs.h"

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
    for (size_t i = 0; i < tabs_.size(); ++i) {
        tabs_[i]->set("", to_wx(shortened(to_utf8(listed_[i]->GetUserReadableName()))) +
                              (listed_[i]->IsModified() ? " *" : ""));
        tabs_[i]->set_checked(listed_[i] == documents_.GetCurrentDocument());
    }
}

} // namespace mw
