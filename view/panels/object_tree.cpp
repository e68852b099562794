#include "view/panels/object_tree.h"

#include "model/edit/grouping.h"
#include "model/edit/rerigging.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/dc.h>
#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/srchctrl.h>

namespace mw {
namespace {

/// An eye or a lock, which a click switches. `usual` is the value that needs no notice.
class SwitchRenderer final : public wxDataViewCustomRenderer {
public:
    SwitchRenderer(const char* on_icon, const char* off_icon, bool usual, const char* label)
        : wxDataViewCustomRenderer("bool", wxDATAVIEW_CELL_ACTIVATABLE, wxALIGN_CENTRE), icons_{off_icon, on_icon},
          usual_(usual), label_(label) {}

    bool SetValue(const wxVariant& value) override {
        on_ = value.GetBool();
        return true;
    }
    bool GetValue(wxVariant& value) const override {
        value = on_;
        return true;
    }
    wxSize GetSize() const override { return GetView()->FromDIP(wxSize(16, 16)); }
    bool Render(wxRect cell, wxDC* dc, int /*state*/) override {
        const wxBitmap bitmap =
            icon(icons_.at(on_ ? 1 : 0), 16,
                 on_ == usual_ ? mixed(theme().faint, theme().muted, theme().is_dark() ? 1 : 0.4) : theme().accent)
                .GetBitmapFor(GetView());
        dc->DrawBitmap(bitmap, wxRect(GetSize()).CentreIn(cell).GetPosition(), true);
        return true;
    }
    bool ActivateCell(const wxRect& /*cell*/, wxDataViewModel* model, const wxDataViewItem& item, unsigned column,
                      const wxMouseEvent* /*click*/) override {
        model->SetValue(true, item, column);
        return true;
    }
    /// wx asks only where it has accessibility of its own, as on Windows.
    wxString GetAccessibleDescription() const
#if wxUSE_ACCESSIBILITY
        override
#endif
    {
        return on_ ? wx_tr(label_) : wxString();
    }

private:
    std::array<const char*, 2> icons_;
    bool usual_;
    const char* label_;
    bool on_ = false;
};

/// A group starts closed, unless it holds the whole drawing.
bool starts_open(const Scene& scene, const TreeEntry& entry, std::span<const TreeEntry> entries) {
    const auto is_top_group = [&](const TreeEntry& other) {
        return !other.parent && scene.get<LayerGroup>(other.object) != nullptr;
    };
    if (scene.get<LayerGroup>(entry.object) != nullptr)
        return is_top_group(entry) && std::ranges::count_if(entries, is_top_group) == 1;
    return entry.branch == nullptr || entry.branch->starts_open;
}

} // namespace

ObjectTree::ObjectTree(wxWindow* parent, ViewHost& host, Listing listing)
    : wxPanel(parent), host_(host), listing_(listing),
      search_(new wxSearchCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER)),
      empty_(new Text(this, {}, Text::Style::muted)),
      list_(new wxDataViewCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                               wxDV_MULTIPLE | wxDV_NO_HEADER | wxBORDER_NONE)),
      model_(new TreeModel(*this, [this](Id object, TreeModel::Column column) {
          CallAfter([=, this] { on_switch(object, column); });
      })) {
    wxPanel::SetName(listing == Listing::parts ? "tree" : "bone tree");
    wxPanel::SetBackgroundColour(to_wx(theme().panel));
    search_->SetName(listing == Listing::parts ? "search" : "");
    search_->SetDescriptiveText(wx_tr("Search"));
    search_->ShowCancelButton(true);
    search_->SetMinSize({FromDIP(40), -1});
    set_accessible_name(*search_, wx_tr("Search"));
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { refresh(); });
    search_->Bind(wxEVT_CHAR_HOOK, &ObjectTree::on_search_key, this);
    empty_->Hide();
    search_->Show(listing == Listing::parts);
    set_up_list();
    set_up_dragging();
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(search_, wxSizerFlags().Expand().Border(wxALL, FromDIP(6)));
    GetSizer()->Add(empty_, wxSizerFlags().Centre().Border(wxALL, FromDIP(10)));
    GetSizer()->Add(list_, wxSizerFlags(1).Expand());
}

void ObjectTree::set_up_list() {
    const int switch_width = FromDIP(24);
    list_->SetName(listing_ == Listing::parts ? "objects" : "bones");
    list_->SetIndent(FromDIP(listing_ == Listing::parts ? 8 : 2));
    list_->SetMinSize({1, 1});
    set_accessible_name(*list_, listing_ == Listing::parts ? wx_tr("Parts") : wx_tr("Bones"));
    list_->AssociateModel(model_.get());
    wxDataViewColumn* names = list_->AppendIconTextColumn(wx_tr("Name"), TreeModel::name_column, wxDATAVIEW_CELL_INERT,
                                                          FromDIP(100), wxALIGN_LEFT, 0);
    names->GetRenderer()->EnableEllipsize(wxELLIPSIZE_END);
    list_->AppendColumn(new wxDataViewColumn(wx_tr("Visible"),
                                             new SwitchRenderer("eye", "eye-off", true, translatable("Visible")),
                                             TreeModel::visible_column, switch_width, wxALIGN_CENTRE, 0));
    list_->AppendColumn(new wxDataViewColumn(wx_tr("Locked"),
                                             new SwitchRenderer("lock", "unlock", false, translatable("Locked")),
                                             TreeModel::locked_column, switch_width, wxALIGN_CENTRE, 0));
    list_->SetExpanderColumn(names);
    for (const unsigned column : {TreeModel::visible_column, TreeModel::locked_column})
        list_->GetColumn(column)->SetHidden(listing_ == Listing::bones); // a deep tree needs the room
    Bind(wxEVT_SIZE, [=, this](wxSizeEvent& event) {
        CallAfter([=, this] {
            const int taken = (listing_ == Listing::parts ? 2 * switch_width : 0) +
                              wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this);
            names->SetWidth(std::max(FromDIP(60), GetClientSize().x - taken));
        });
        event.Skip();
    });
    list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { take_selection(); });
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent& event) {
        if (event.GetItem().IsOk() && !model_->row(event.GetItem()).entry.object)
            list_->IsExpanded(event.GetItem()) ? list_->Collapse(event.GetItem()) : list_->Expand(event.GetItem());
        else if (event.GetDataViewColumn() == nullptr || event.GetDataViewColumn() == list_->GetColumn(0))
            host_.run_soon(Action::rename);
    });
    list_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { event.Skip(!on_list_key(event)); });
    list_->Bind(wxEVT_DATAVIEW_ITEM_CONTEXT_MENU, [this](wxDataViewEvent& event) {
        const Id under = event.GetItem().IsOk() ? model_->row(event.GetItem()).entry.object : Id{};
        if (!host_.editor().selection.contains(under))
            host_.editor().selection.set({under});
        CallAfter([this] { host_.show_context_menu(); });
    });
    for (const auto& type : {wxEVT_DATAVIEW_ITEM_EXPANDED, wxEVT_DATAVIEW_ITEM_COLLAPSED})
        list_->Bind(type, [this](wxDataViewEvent& event) {
            if (is_updating_)
                return;
            const TreeEntry& entry = model_->row(event.GetItem()).entry;
            opened_[{entry.object, entry.branch}] = event.GetEventType() == wxEVT_DATAVIEW_ITEM_EXPANDED;
        });
}

void ObjectTree::set_up_dragging() {
    // The data is only a token: what is dragged is remembered here, so nothing from outside can be dropped.
    list_->EnableDragSource(wxDF_UNICODETEXT);
    list_->EnableDropTarget(wxDF_UNICODETEXT);
    list_->Bind(wxEVT_DATAVIEW_ITEM_BEGIN_DRAG, [this](wxDataViewEvent& event) {
        const Id held = event.GetItem().IsOk() ? model_->row(event.GetItem()).entry.object : Id{};
        if (!held) {
            event.Veto();
            return;
        }
        const bool was_narrowed = std::chrono::steady_clock::now() - narrowed_at_ < std::chrono::milliseconds(1500);
        if (was_narrowed && std::ranges::count(selected_before_, held) > 0)
            host_.editor().selection.set(selected_before_);
        dragged_ = host_.editor().selection.contains(held) ? host_.editor().selection.ids() : std::vector{held};
        event.SetDataObject(new wxTextDataObject(to_wx(model_->row(event.GetItem()).name)));
    });
    list_->Bind(wxEVT_DATAVIEW_ITEM_DROP_POSSIBLE, [this](wxDataViewEvent& event) {
        if (dragged_.empty() ||
            (listing_ == Listing::parts && !event.GetItem().IsOk() && event.GetProposedDropIndex() == wxNOT_FOUND))
            event.Veto();
    });
    list_->Bind(wxEVT_DATAVIEW_ITEM_DROP, [this](wxDataViewEvent& event) {
        if (listing_ == Listing::bones) {
            drop_on_bone();
            return;
        }
        // Some systems name the row that it goes before, and others a parent and a place under that.
        wxDataViewItemArray siblings;
        const auto place = static_cast<size_t>(event.GetProposedDropIndex());
        const bool is_between = event.GetProposedDropIndex() != wxNOT_FOUND;
        drop_before(!is_between                                              ? event.GetItem()
                    : place < model_->GetChildren(event.GetItem(), siblings) ? siblings[place]
                                                                             : wxDataViewItem());
    });
}

void ObjectTree::drop_before(const wxDataViewItem& item) {
    const Id below = item.IsOk() ? model_->row(item).entry.object : Id{};
    CallAfter([this, below, dragged = std::exchange(dragged_, {})]() mutable {
        Editor& editor = host_.editor();
        const Scene& scene = editor.scene();
        std::erase_if(dragged, [&](Id id) { return scene.find(id) == nullptr || is_within(scene, below, id); });
        std::ranges::stable_sort(dragged, {}, [&](Id id) { return scene.object(id).layer; });
        if (!dragged.empty())
            editor.reorder(dragged, below, true);
    });
}

void ObjectTree::drop_on_bone() {
    wxDataViewItem item;
    wxDataViewColumn* column = nullptr;
    list_->HitTest(list_->ScreenToClient(wxGetMousePosition()), item, column);
    while (item.IsOk() && host_.editor().scene().get<Bone>(model_->row(item).entry.object) == nullptr)
        item = model_->GetParent(item);
    CallAfter(
        [this, bone = item.IsOk() ? model_->row(item).entry.object : Id(), dragged = std::exchange(dragged_, {})] {
            host_.editor().edit(tr("Change parent"),
                                {[&](Scene& scene) { hang_on(scene, dragged, bone); }, Basis::own_pose});
        });
}

void ObjectTree::on_search_key(wxKeyEvent& event) {
    wxDataViewItemArray top;
    if (event.GetKeyCode() == WXK_ESCAPE && !search_->IsEmpty()) {
        search_->Clear();
    } else if ((event.GetKeyCode() == WXK_DOWN || event.GetKeyCode() == WXK_RETURN) &&
               model_->GetChildren({}, top) > 0) {
        list_->SetFocus();
        list_->SetCurrentItem(top[0]);
        host_.editor().selection.set({model_->row(top[0]).entry.object});
    } else {
        event.Skip();
    }
}

bool ObjectTree::on_list_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const wxDataViewItem item = list_->GetCurrentItem();
    // GTK's lists have uses of their own for Ctrl+F, Ctrl+N and others, which would go before the menus'.
    const std::string chord = event.GetModifiers() == wxMOD_CONTROL && key >= 'A' && key <= 'Z'
                                  ? std::string("Ctrl+") + static_cast<char>(key)
                                  : "none";
    if (const auto info = std::ranges::find(actions(), chord, &ActionInfo::key); info != actions().end())
        host_.run_soon(info->action);
    else if (is_menu_key(event))
        CallAfter([this] { host_.show_context_menu(); });
    else if (key == WXK_SPACE && !event.HasAnyModifiers()) // a list would take it for a double click
        host_.run(Action::play);
    else if (key == WXK_RIGHT && item.IsOk())
        list_->Expand(item);
    else if (key == WXK_LEFT && item.IsOk())
        list_->Collapse(item);
    else
        return false;
    return true;
}

void ObjectTree::on_switch(Id object, TreeModel::Column column) {
    Editor& editor = host_.editor();
    const Object* now = editor.inspected().find(object);
    if (now == nullptr)
        return;
    if (column == TreeModel::locked_column)
        editor.edit(now->locked ? tr("Unlock") : tr("Lock"),
                    [object, on = !now->locked](Scene& scene) { set_locked(scene, object, on); });
    else
        editor.edit(now->visible ? tr("Hide") : tr("Show"),
                    [object, on = !now->visible](Scene& scene) { set_visible(scene, object, on); });
}

void ObjectTree::begin_search() {
    search_->SetFocus();
    search_->SelectAll();
}

void ObjectTree::refresh() {
    is_updating_ = true;
    show_rows();
    show_selection();
    is_updating_ = false;
}

void ObjectTree::show_rows() {
    const Scene& scene = host_.editor().inspected();
    const std::vector<TreeEntry> entries =
        listing_ == Listing::bones ? list_bones(scene)
                                   : list_objects(scene, host_.front().branches(), to_utf8(search_->GetValue()));
    empty_->set(search_->IsEmpty() ? wx_tr("Nothing here yet") : wx_tr("Nothing is called that"));
    if (empty_->Show(entries.empty()) || entries.empty())
        Layout();
    if (std::exchange(editor_, &host_.editor()) != &host_.editor()) { // its ids stand for other objects
        opened_.clear();
        model_->show(scene, {});
    }
    const wxDataViewItem top = list_->GetTopItem();
    const TreeEntry top_entry = top.IsOk() ? model_->row(top).entry : TreeEntry();
    if (!model_->show(scene, entries))
        return;
    selected_.reset();
    const auto is_in_open_branch = [this](const wxDataViewItem& item) {
        return !model_->GetParent(item).IsOk() || list_->IsExpanded(model_->GetParent(item));
    };
    for (const wxDataViewItem& item : model_->parents()) {
        const TreeEntry& entry = model_->row(item).entry;
        const auto chosen = opened_.find({entry.object, entry.branch});
        if ((chosen != opened_.end() ? chosen->second : starts_open(scene, entry, entries)) && is_in_open_branch(item))
            list_->Expand(item);
    }
    if (const wxDataViewItem again = model_->item_of(top_entry); again.IsOk() && is_in_open_branch(again))
        list_->EnsureVisible(again);
    else if (!entries.empty())
        list_->EnsureVisible(model_->item_of(entries[0]));
}

void ObjectTree::show_selection() {
    const std::vector<Id>& ids = host_.editor().selection.ids();
    if (std::exchange(selected_, ids) == ids)
        return;
    wxDataViewItemArray items;
    for (const Id id : ids)
        if (const wxDataViewItem item = model_->item_of({id}); item.IsOk())
            items.push_back(item);
    if (items.size() == 1) {
        list_->EnsureVisible(items[0]);
        list_->SetCurrentItem(items[0]);
    }
    list_->SetSelections(items);
}

void ObjectTree::take_selection() {
    if (is_updating_)
        return;
    wxDataViewItemArray items;
    list_->GetSelections(items);
    std::vector<Id> ids;
    for (const wxDataViewItem& item : items)
        if (const Id id = model_->row(item).entry.object)
            ids.push_back(id);
    selected_before_ = ids.size() == 1 && host_.editor().selection.contains(ids[0]) ? host_.editor().selection.ids()
                                                                                    : std::vector<Id>();
    narrowed_at_ = std::chrono::steady_clock::now();
    selected_ = ids;
    host_.editor().selection.set(ids);
}

wxRect ObjectTree::cell_of(Id object, TreeModel::Column column) const {
    const wxDataViewItem item = model_->item_of({object});
    const wxRect cell = item.IsOk() ? list_->GetItemRect(item, list_->GetColumn(column)) : wxRect();
    return {list_->ClientToScreen(cell.GetPosition()), cell.GetSize()};
}

} // namespace mw
