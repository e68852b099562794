#include "view/panels/layer_list.h"

#include "model/edit/structure.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/controls.h"

#include <utility>

namespace mw {
namespace {

/// From the right edge.
constexpr int eye_place = 52;
constexpr int lock_place = 24;
constexpr int scrollbar_width = 9;

} // namespace

LayerList::LayerList(wxWindow* parent, Workbench& workbench) : PaintedWindow(parent), workbench_(workbench) {
    wxWindow::SetName("layers");
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_LEFT_DCLICK, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_motion(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { on_release(); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        scroll_to(scroll_ - 2 * row_height() * event.GetWheelRotation() / event.GetWheelDelta());
    });
}

LayerList::Filter& LayerList::filter() {
    return filters_[static_cast<size_t>(workbench_.editor().mode())];
}

void LayerList::refresh() {
    const Editor& editor = workbench_.editor();
    const Object* sole = editor.selection.sole();
    rows_.clear();
    for (const Object* object : in_layer_order(editor.scene())) {
        // What is hidden or locked cannot be clicked on the canvas, so it must be here.
        const bool passes = filter() == Filter::images
                                ? object->is<Picture>()
                                : filter() == Filter::everything || !object->is<Joint, GearMesh>();
        if (object->is<Clip>())
            continue;
        if (passes || !object->visible || object->locked || (object == sole && filter() != Filter::images))
            rows_.push_back(object->id);
    }
    std::ranges::reverse(rows_);
    int scroll = scroll_;
    if (const wxRect row = sole != nullptr ? row_of(sole->id) : wxRect();
        editor.selection.ids() != last_selection_ && !row.IsEmpty())
        scroll += row.y < 0 ? row.y : std::max(0, row.GetBottom() - GetClientSize().y);
    last_selection_ = editor.selection.ids();
    scroll_to(scroll);
}

wxRect LayerList::row_of(Id object) const {
    const auto found = std::ranges::find(rows_, object);
    return found == rows_.end() ? wxRect()
                                : wxRect(0, static_cast<int>(found - rows_.begin()) * row_height() - scroll_,
                                         GetClientSize().x, row_height());
}

void LayerList::scroll_to(int offset) {
    scroll_ = std::clamp(offset, 0, std::max(0, static_cast<int>(rows_.size()) * row_height() - GetClientSize().y));
    Refresh();
}

void LayerList::on_press(const wxMouseEvent& event) {
    focus_canvas(*this);
    Editor& editor = workbench_.editor();
    const auto place = static_cast<size_t>((event.GetY() + scroll_) / row_height());
    const Id id = place < rows_.size() && editor.scene().find(rows_[place]) != nullptr ? rows_[place] : Id{};
    const int from_right = GetClientSize().x - event.GetX();
    dragged_ = {};
    pressed_y_ = event.GetY();
    if (from_right < dip(scrollbar_width)) {
        CaptureMouse();
    } else if (!id) {
        editor.selection.set({});
    } else if (from_right < dip(lock_place + 14)) {
        editor.edit(editor.scene().object(id).locked ? tr("Unlock") : tr("Lock"),
                    [id](Scene& scene) { scene.object(id).locked ^= true; });
    } else if (from_right < dip(eye_place + 14)) {
        editor.edit(editor.inspected().object(id).visible ? tr("Hide") : tr("Show"),
                    [id](Scene& scene) { scene.object(id).visible ^= true; });
    } else {
        std::vector<Id> selection = event.ShiftDown() || event.CmdDown() ? editor.selection.ids() : std::vector<Id>();
        if (std::erase(selection, id) == 0)
            selection.push_back(id);
        editor.selection.set(selection);
        dragged_ = id;
        CaptureMouse();
    }
}

void LayerList::on_motion(const wxMouseEvent& event) {
    if (!HasCapture())
        return;
    const int height = GetClientSize().y;
    if (!dragged_) {
        scroll_to(static_cast<int>(static_cast<double>(rows_.size()) * row_height() * event.GetY() / height) -
                  height / 2);
    } else if (drop_ || std::abs(event.GetY() - pressed_y_) > dip(5)) {
        scroll_to(scroll_ + (event.GetY() - std::clamp(event.GetY(), 0, height)) / 2);
        drop_ = std::min(
            rows_.size(),
            static_cast<size_t>((std::clamp(event.GetY(), 0, height) + scroll_ + row_height() / 2) / row_height()));
    }
}

void LayerList::on_release() {
    if (HasCapture())
        ReleaseMouse();
    const auto drop = std::exchange(drop_, std::nullopt);
    Refresh();
    if (!drop || !dragged_)
        return;
    // Below the last row means just behind it, not behind everything that the filter hides.
    const Id anchor = *drop < rows_.size() ? rows_[*drop] : rows_.back();
    if (anchor == dragged_)
        return;
    workbench_.editor().edit(tr("Reorder"), [&](Scene& scene) {
        const auto order = in_layer_order(scene);
        const auto at = std::ranges::find(order, anchor, &Object::id);
        move_above(scene, dragged_, *drop < rows_.size() ? anchor : at == order.begin() ? Id{} : at[-1]->id);
    });
}

const wxBitmap& LayerList::thumbnail(const Image& image) {
    if (!thumbnails_.contains(image.shared())) {
        std::erase_if(thumbnails_, [](const auto& entry) { return entry.first.expired(); });
        const Vec2 size{1.0 * image->width, 1.0 * image->height};
        Camera camera{.size = Vec2{1, 1} * ToPhys(dip(24))};
        camera.fit({{}, size}, 0);
        DrawList list;
        list.add(Sprite{image, {{{0, size.y}, size, {size.x, 0}, {0, 0}}}});
        thumbnails_[image.shared()] = to_bitmap(render_pixels(list, camera), *this);
    }
    return thumbnails_[image.shared()];
}

void LayerList::paint_row(wxDC& dc, const Object& object, const wxRect& row) {
    const int middle = row.y + row.height / 2;
    if (workbench_.editor().selection.contains(object.id))
        fill_rounded(dc, row.Deflate(dip(6), 1), dip(6), palette::accent_wash);
    if (const auto* picture = object.as<Picture>())
        dc.DrawBitmap(thumbnail(picture->image), dip(12), middle - dip(12), true);
    else
        draw_icon(dc, *this, icon_of(object), {dip(24), middle}, 18, mixed(colour_of(object), palette::ink, 0.2));
    draw_text(dc, to_wx(object.name), {dip(44), row.y, row.width - dip(44 + eye_place + 14), row.height},
              object.visible ? palette::ink : palette::faint);
    draw_icon(dc, *this, object.visible ? "eye" : "eye-off", {row.width - dip(eye_place), middle}, 16,
              object.visible ? palette::muted : palette::accent);
    draw_icon(dc, *this, object.locked ? "lock" : "unlock", {row.width - dip(lock_place), middle}, 16,
              object.locked ? palette::accent : palette::faint);
}

void LayerList::paint(wxDC& dc) {
    const Scene& scene = workbench_.editor().inspected();
    const wxSize size = GetClientSize();
    if (rows_.empty())
        draw_text(dc, filter() == Filter::images ? wx_tr("No images yet") : wx_tr("Nothing here yet"),
                  {0, 0, size.x, dip(48)}, palette::faint, wxALIGN_CENTRE);
    for (auto i = static_cast<size_t>(scroll_ / row_height());
         i < rows_.size() && static_cast<int>(i) * row_height() < scroll_ + size.y; ++i)
        if (const Object* object = scene.find(rows_[i]))
            paint_row(dc, *object, {0, static_cast<int>(i) * row_height() - scroll_, size.x, row_height()});
    if (drop_)
        fill_rounded(
            dc, {dip(8), std::max(0, static_cast<int>(*drop_) * row_height() - scroll_ - 1), size.x - dip(16), dip(2)},
            1, palette::accent);
    if (const double share = size.y / (static_cast<double>(rows_.size()) * row_height()); share < 1)
        fill_rounded(dc,
                     {size.x - dip(6), static_cast<int>(scroll_ * share), dip(4),
                      std::max(dip(16), static_cast<int>(size.y * share))},
                     dip(2), palette::faint);
}

} // namespace mw
