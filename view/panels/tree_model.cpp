#include "view/panels/tree_model.h"

#include "doc/image/pixel_cache.h"
#include "model/edit/body_names.h"
#include "model/scene/part_kinds.h"
#include "view/draw/camera.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/theme.h"

namespace mw {
namespace {

constexpr int row_icon_size = 20;

TreeModel::Row row_for(const Scene& scene, const TreeEntry& entry, std::span<const TreeEntry> entries) {
    const Id under = entry.parent ? entries[*entry.parent].object : Id();
    const Object* object = scene.find(entry.object);
    if (object == nullptr)
        return {entry, tr(entry.branch->title)};
    const auto* picture = object->as<Picture>();
    return {entry,
            scene.get<LayerGroup>(under) != nullptr ? own_name(scene, *object) : object->name,
            icon_of(*object),
            colour_of(*object),
            picture != nullptr ? picture->image : Image(),
            object->visible,
            object->locked};
}

} // namespace

TreeModel::TreeModel(const wxWindow& window, std::function<void(Id, Column)> on_switch)
    : window_(window), on_switch_(std::move(on_switch)) {}

bool TreeModel::show(const Scene& scene, const std::vector<TreeEntry>& entries) {
    if (std::ranges::equal(entries, listed_, {}, {}, [](const Item* it) { return it->row.entry; })) {
        for (Item* own : listed_)
            if (Row now = row_for(scene, own->row.entry, entries); std::exchange(own->row, now) != now)
                ItemChanged(own->item);
        return false;
    }
    for (Item* own : std::exchange(listed_, {}))
        *own = {};
    top_.clear();
    for (const TreeEntry& entry : entries) {
        Item* own = &nodes_[{entry.object, entry.branch}];
        *own = {
            row_for(scene, entry, entries), entry.parent ? listed_[*entry.parent] : nullptr, {}, wxDataViewItem(own)};
        (own->parent != nullptr ? own->parent->children : top_).push_back(own);
        listed_.push_back(own);
    }
    Cleared();
    return true;
}

wxDataViewItem TreeModel::item_of(const TreeEntry& entry) const {
    const auto found = nodes_.find({entry.object, entry.branch});
    return found != nodes_.end() ? found->second.item : wxDataViewItem();
}

std::vector<wxDataViewItem> TreeModel::parents() const {
    std::vector<wxDataViewItem> items;
    for (const Item* own : listed_)
        if (!own->children.empty())
            items.push_back(own->item);
    return items;
}

wxBitmapBundle TreeModel::picture_of(const Row& row) const {
    if (!row.image)
        return row.entry.object
                   ? icon(row.icon, row_icon_size, mixed(row.colour, theme().ink, theme().is_dark() ? 0.35 : 0.2))
                   : wxBitmapBundle();
    if (!thumbnails_.contains(row.image.shared())) {
        std::erase_if(thumbnails_, [](const auto& entry) { return entry.first.expired(); });
        const Vec2 size{1.0 * row.image->width, 1.0 * row.image->height};
        Camera camera{.size = Vec2{1, 1} * window_.ToPhys(window_.FromDIP(row_icon_size))};
        camera.fit({{}, size}, 0.06);
        DrawList list{.background = rgb(0xaab6c6)}; // on which both white and black show
        list.add(Sprite{row.image, {{{0, size.y}, size, {size.x, 0}, {0, 0}}}});
        wxBitmapBundle thumbnail = to_bitmap(render_pixels(list, camera), window_);
        if (is_known_broken(row.image))
            return thumbnail; // it may come back within the limit
        thumbnails_[row.image.shared()] = thumbnail;
    }
    return thumbnails_[row.image.shared()];
}

void TreeModel::GetValue(wxVariant& value, const wxDataViewItem& item, unsigned column) const {
    const Row& own = row(item);
    if (column == name_column)
        value << wxDataViewIconText(to_wx(own.name), picture_of(own));
    else
        value = column == visible_column ? own.visible : own.locked;
}

bool TreeModel::SetValue(const wxVariant& /*value*/, const wxDataViewItem& item, unsigned column) {
    on_switch_(row(item).entry.object, static_cast<Column>(column));
    return false; // the row changes when the scene has
}

bool TreeModel::GetAttr(const wxDataViewItem& item, unsigned column, wxDataViewItemAttr& look) const {
    const Row& own = row(item);
    if (column != name_column || (own.entry.object && own.visible))
        return false;
    look.SetColour(to_wx(theme().muted));
    look.SetBold(!own.entry.object);
    look.SetItalic(!own.visible);
    return true;
}

wxDataViewItem TreeModel::GetParent(const wxDataViewItem& item) const {
    return wxDataViewItem(item.IsOk() ? node(item).parent : nullptr);
}

bool TreeModel::IsContainer(const wxDataViewItem& item) const {
    return !item.IsOk() || !node(item).children.empty();
}

bool TreeModel::HasContainerColumns(const wxDataViewItem& item) const {
    return static_cast<bool>(row(item).entry.object);
}

unsigned TreeModel::GetChildren(const wxDataViewItem& item, wxDataViewItemArray& children) const {
    for (Item* child : item.IsOk() ? node(item).children : top_)
        children.push_back(wxDataViewItem(child));
    return static_cast<unsigned>(children.size());
}

} // namespace mw
