#include "view/analysis/polygon_view.h"

#include "view/plot/polygon_drawing.h"
#include "view/render/cairo_renderer.h"

namespace mw {

PolygonView::PolygonView(wxWindow* parent, Editor& editor, Analysis& analysis)
    : PaintedWindow(parent), editor_(editor), analysis_(analysis) {
    wxWindow::SetName("polygons");
}

void PolygonView::paint(wxDC& dc) {
    const Vec2 size = Vec2{1.0 * GetClientSize().x, 1.0 * GetClientSize().y} * (1000.0 / dip(1000));
    DrawList list = draw_polygons(analysis_.polygons(), editor_.scene().settings.length_unit, size);
    theme().recolour(list);
    dc.DrawBitmap(to_bitmap(render_pixels(list, polygon_camera(size, ToPhys(dip(1000)) / 1000.0)), *this), 0, 0);
}

} // namespace mw
