// The objects from front to back: select, hide, lock, and drag to reorder.
#pragma once

#include "model/scene/scene.h"
#include "view/editor/actions.h"
#include "view/widgets/theme.h"

#include <array>

namespace mw {

class LayerList : public PaintedWindow {
public:
    enum class Filter { parts_and_images, images, everything };

    LayerList(wxWindow* parent, Workbench& workbench);

    /// Each mode has its own.
    Filter& filter();
    void refresh();
    /// In the list's own coordinates; empty if the object is not listed.
    wxRect row_of(Id object) const;

private:
    void paint(wxDC& dc) override;
    void paint_row(wxDC& dc, const Object& object, const wxRect& row);
    void on_press(const wxMouseEvent& event);
    void on_motion(const wxMouseEvent& event);
    void on_release();
    void scroll_to(int offset);
    int row_height() const { return dip(30); }
    const wxBitmap& thumbnail(const Image& image);

    Workbench& workbench_;
    std::array<Filter, 2> filters_{Filter::parts_and_images, Filter::images};
    std::vector<Id> rows_;
    std::vector<Id> last_selection_;
    int scroll_ = 0;
    Id dragged_;
    int pressed_y_ = 0;
    /// The gap between rows that a dragged row would drop into.
    std::optional<size_t> drop_;
    std::map<std::weak_ptr<const ImageData>, wxBitmap, std::owner_less<>> thumbnails_;
};

} // namespace mw
