// The scene's objects from front to back, or its bones with their pictures: search, select, hide, lock and drag.
#pragma once

#include "view/panels/tree_model.h"
#include "view/views/scene_view.h"

#include <chrono>
#include <wx/panel.h>

class wxSearchCtrl;

namespace mw {

class Text;

class ObjectTree : public wxPanel {
public:
    enum class Listing { parts, bones };

    ObjectTree(wxWindow* parent, ViewHost& host, Listing listing = Listing::parts);

    void refresh();
    /// Puts the keyboard in the search box.
    void begin_search();
    /// On the screen; empty if the object's row is not in view.
    wxRect cell_of(Id object, TreeModel::Column column) const;

private:
    void set_up_list();
    void set_up_dragging();
    void show_rows();
    void show_selection();
    void take_selection();
    void on_search_key(wxKeyEvent& event);
    bool on_list_key(const wxKeyEvent& event);
    void on_switch(Id object, TreeModel::Column column);
    void drop_before(const wxDataViewItem& item);
    /// Onto the row under the pointer.
    void drop_on_bone();

    ViewHost& host_;
    Listing listing_;
    wxSearchCtrl* search_;
    Text* empty_;
    wxDataViewCtrl* list_;
    wxObjectDataPtr<TreeModel> model_;
    /// Where the user has opened or closed a row, by its object or its branch.
    std::map<std::pair<Id, const TreeBranch*>, bool> opened_;
    const Editor* editor_ = nullptr;
    /// As the list has it.
    std::optional<std::vector<Id>> selected_;
    /// The list's events are then only echoes.
    bool is_updating_ = false;
    std::vector<Id> dragged_;
    /// What was selected before a press on one of several rows took the rest away, which a drag should not.
    std::vector<Id> selected_before_;
    std::chrono::steady_clock::time_point narrowed_at_;
};

} // namespace mw
