// Where the window's panels go, and what is remembered of that.
#include "src/app/main_frame.h"

#include "src/app/document_tabs.h"
#include "src/app/file_actions.h"
#include "src/app/menus.h"
#include "view/panels/panels.h"
#include "view/widgets/controls.h"

#include <wx/sizer.h>

#include <utility>

namespace mw {

void MainFrame::lay_out() {
    if (recent_ != nullptr)
        documents_.FileHistoryRemoveMenu(recent_);
    recent_ = install_menus(*this, *this);
    documents_.FileHistoryUseMenu(recent_);
    documents_.FileHistoryAddFilesToMenu(recent_);
    panels_.clear();
    dock_ = nullptr;
    docked_ = {};
    GetSizer()->Clear(true);

    wxPanel* root = make_panel(this);
    root->SetName("root");
    wxPanel* middle = make_panel(root);
    canvas_ = new Canvas(middle, *this);
    canvas_->on_context_menu = [this](Vec2 at) { show_context_menu(at); };
    canvas_->before_paint = [this] {
        if (!std::exchange(has_offered_recovery_, true))
            CallAfter([this] { autosaver_.offer_recovery(); });
        if (view_ != nullptr && !std::exchange(view_->has_been_shown, true))
            editor().fit();
    };
    const auto keep = [this](Panel* panel) { return panels_.emplace_back(panel); };
    const wxSizerFlags across = wxSizerFlags().Expand();

    middle->SetSizer(new wxBoxSizer(wxVERTICAL));
    middle->GetSizer()->Add(keep(new DocumentTabs(middle, *this, documents_, *this)), across);
    middle->GetSizer()->Add(canvas_, wxSizerFlags(1).Expand());
    middle->GetSizer()->Add(make_rule(middle), across);
    middle->GetSizer()->Add(keep(make_time_bar(middle, *this)), across);
    middle->SetMinSize({1, 1});
    dock_area_ = make_panel(middle);
    dock_area_->SetMinSize({1, FromDIP(preferences_.dock_height)});
    dock_area_->SetSizer(new wxBoxSizer(wxVERTICAL));
    dock_sash_ = new Sash(middle, dock_area_, wxBOTTOM, 140, 600);
    middle->GetSizer()->Add(dock_sash_, across);
    middle->GetSizer()->Add(dock_area_, across);
    dock_sash_->Hide();
    dock_area_->Hide();
    refresh_soon();

    left_ = keep(make_tool_sidebar(root, *this));
    right_ = keep(make_adjust_sidebar(root, *this));
    left_->SetMinSize({FromDIP(preferences_.left_width), 1});
    right_->SetMinSize({FromDIP(preferences_.right_width), 1});
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(left_, across);
    row->Add(new Sash(root, left_, wxLEFT, 230, 420), across);
    row->Add(middle, wxSizerFlags(1).Expand());
    row->Add(new Sash(root, right_, wxRIGHT, 260, 480), across);
    row->Add(right_, across);

    status_ = new StatusBar(root, *this);
    root->SetSizer(new wxBoxSizer(wxVERTICAL));
    root->GetSizer()->Add(keep(make_toolbar(root, *this)), across);
    root->GetSizer()->Add(make_rule(root), across);
    root->GetSizer()->Add(row, wxSizerFlags(1).Expand());
    root->GetSizer()->Add(make_rule(root), across);
    root->GetSizer()->Add(keep(status_), across);

    tour_ = new Tour(this, *root, [this] {
        canvas_->SetFocus();
        refresh_soon();
    });
    GetSizer()->Add(root, wxSizerFlags(1).Expand());
    GetSizer()->Add(tour_, wxSizerFlags(1).Expand());
    Layout();
    accept_dropped_files(*this);
}

void MainFrame::close_dock() {
    if (dock_ == nullptr)
        return;
    // It goes later, since its own button may have asked for this.
    std::erase(panels_, dock_);
    dock_area_->GetSizer()->Detach(dock_);
    dock_->Hide();
    wxTheApp->ScheduleForDestruction(std::exchange(dock_, nullptr));
    docked_.second.reset();
}

void MainFrame::update_dock() {
    const std::pair wanted(view_, front().dock());
    if (wanted == docked_)
        return;
    close_dock();
    if (wanted.second) {
        dock_ = panels_.emplace_back(front().make_dock(dock_area_));
        dock_area_->GetSizer()->Add(dock_, wxSizerFlags(1).Expand());
    }
    dock_sash_->Show(dock_ != nullptr);
    if (dock_area_->Show(dock_ != nullptr) && wanted.first == docked_.first)
        front().has_been_shown = false; // so that it is fitted to the room that is left
    docked_ = wanted;
    dock_area_->GetParent()->Layout();
    dock_area_->Layout();
}

void MainFrame::remember_layout() {
    preferences_.maximised = IsMaximized();
    if (!IsMaximized() && !IsIconized()) {
        preferences_.width = ToDIP(GetSize().x);
        preferences_.height = ToDIP(GetSize().y);
    }
    preferences_.left_width = ToDIP(left_->GetMinSize().x);
    preferences_.right_width = ToDIP(right_->GetMinSize().x);
    preferences_.dock_height = ToDIP(dock_area_->GetMinSize().y);
    documents_.FileHistorySave(settings_file());
    preferences_.save();
}

void MainFrame::start_tour() {
    preferences_.tour_seen[static_cast<size_t>(editor().mode())] = true;
    preferences_.save();
    tour_->start(front().tour());
}

} // namespace mw
