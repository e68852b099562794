// The rows of the tree of parts, for a wxDataViewCtrl.
#pragma once

#include "view/forms/tree_entries.h"

#include <wx/dataview.h>

#include <map>

namespace mw {

class TreeModel : public wxDataViewModel {
public:
    enum Column : unsigned { name_column, visible_column, locked_column };

    /// What is shown of an object or a branch. It is a copy, since the control may ask while the scene changes.
    struct Row {
        TreeEntry entry;
        std::string name;
        const char* icon = "";
        Colour colour;
        Image image;
        bool visible = true;
        bool locked = false;

        bool operator==(const Row&) const = default;
    };

    /// `on_switch` is for a click on the eye or the lock.
    TreeModel(const wxWindow& window, std::function<void(Id, Column)> on_switch);

    /// Returns whether the rows are others, so that the control has lost which are open and selected.
    bool show(const Scene& scene, const std::vector<TreeEntry>& entries);
    const Row& row(const wxDataViewItem& item) const { return node(item).row; }
    /// Not ok if it is not listed.
    wxDataViewItem item_of(const TreeEntry& entry) const;
    /// Those that have children, parents first.
    std::vector<wxDataViewItem> parents() const;

    void GetValue(wxVariant& value, const wxDataViewItem& item, unsigned column) const override;
    bool SetValue(const wxVariant& value, const wxDataViewItem& item, unsigned column) override;
    bool GetAttr(const wxDataViewItem& item, unsigned column, wxDataViewItemAttr& look) const override;
    wxDataViewItem GetParent(const wxDataViewItem& item) const override;
    bool IsContainer(const wxDataViewItem& item) const override;
    bool HasContainerColumns(const wxDataViewItem& item) const override;
    unsigned GetChildren(const wxDataViewItem& item, wxDataViewItemArray& children) const override;

private:
    struct Item {
        Row row;
        Item* parent = nullptr;
        std::vector<Item*> children;
        /// Itself, while it is listed.
        wxDataViewItem item;
    };

    static const Item& node(const wxDataViewItem& item) { return *static_cast<const Item*>(item.GetID()); }
    wxBitmapBundle picture_of(const Row& row) const;

    const wxWindow& window_;
    std::function<void(Id, Column)> on_switch_;
    /// One for each object and branch that was ever listed, since the control may hold on to an item for a while.
    std::map<std::pair<Id, const TreeBranch*>, Item> nodes_;
    /// In the order of their entries.
    std::vector<Item*> listed_;
    std::vector<Item*> top_;
    mutable std::map<std::weak_ptr<const ImageData>, wxBitmapBundle, std::owner_less<>> thumbnails_;
};

} // namespace mw
