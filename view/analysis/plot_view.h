// The plots of a mechanism. Their cursor follows the canvas, and dragging it moves the mechanism.
#pragma once

#include "view/analysis/analysis.h"
#include "view/plot/chart_drawing.h"
#include "view/widgets/painted.h"

namespace mw {

class PlotView : public PaintedWindow {
public:
    PlotView(wxWindow* parent, Editor& editor, Analysis& analysis);

    /// Lets the user add or remove a quantity, from a menu under `anchor`.
    void choose_quantity(wxWindow& anchor);

private:
    void paint(wxDC& dc) override;
    void on_mouse(wxMouseEvent& event);
    void toggle(const Column& column);
    std::vector<PlotChoice::Pick> plotted();
    Vec2 to_chart(wxPoint point) const { return Vec2{1.0 * point.x, 1.0 * point.y} * (1000.0 / dip(1000)); }
    ChartDrawing drawing() { return {analysis_.chart(), to_chart({GetClientSize().x, GetClientSize().y})}; }

    Editor& editor_;
    Analysis& analysis_;
};

} // namespace mw
