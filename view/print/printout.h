// Lays a drawing out on pages, to scale, with its title, a note and a table. It knows nothing of wx.
#pragma once

#include "doc/system/strings.h"
#include "model/core/units.h"
#include "view/print/pages.h"
#include "view/print/text_flow.h"

namespace mw {

/// On a page, lengths are metres from its lower left corner.
class Printout {
public:
    /// `draw` is called for each scale that is tried, since labels keep their size on paper. `unit` is for the ruler.
    /// Throws Error if the drawing would take too many pages.
    Printout(PrintOptions options, const std::function<void(DrawList&)>& draw, const std::vector<ValueTable>& tables,
             LengthUnit unit);

    const PrintOptions& options() const { return options_; }
    double scale() const { return scale_; }
    /// Of the pages that the drawing is tiled over.
    size_t columns() const { return columns_; }
    size_t rows() const { return rows_; }
    size_t page_count() const { return columns_ * rows_ - 1 + text_.size(); }
    DrawList page(size_t index) const;
    Camera camera() const { return page_camera(options_); }
    /// They hold a copy of it.
    Pages pages() const;
    /// The largest drawing that needs no tiles.
    Vec2 room() const { return window_.size(); }

    /// Where the drawing's world is on one of its pages.
    Frame placing(size_t tile) const;

private:
    /// The margins, less the title and the footer.
    Box body() const;
    void draw_at(double scale, const std::function<void(DrawList&)>& draw);
    void fit_into(Vec2 room, const std::function<void(DrawList&)>& draw);
    void draw_tile(DrawList& page, size_t tile) const;
    void draw_heading(DrawList& page, bool with_note) const;
    void draw_footer(DrawList& page, size_t index) const;

    PrintOptions options_;
    LengthUnit unit_;
    std::vector<std::string> title_;
    /// Empty if it is long, and follows the drawing instead of standing over it.
    std::vector<std::string> note_;
    double scale_ = 1;
    DrawList drawing_;
    /// Around the drawing, in its world.
    Box reach_;
    /// Where each tile goes on its page.
    Box window_;
    size_t columns_ = 1;
    size_t rows_ = 1;
    /// The first goes on the drawing's last page.
    std::vector<DrawList> text_;
};

} // namespace mw
