// The plots of the editor in front. Their cursor follows the canvas, and dragging it moves the mechanism.
#pragma once

#include "view/editor/actions.h"
#include "view/plot/chart_drawing.h"
#include "view/widgets/theme.h"

namespace mw {

class PlotView : public PaintedWindow {
public:
    PlotView(wxWindow* parent, Workbench& workbench);

    /// Lets the user add or remove a quantity, from a menu under `anchor`.
    void choose_quantity(wxWindow& anchor);

private:
    void paint(wxDC& dc) override;
    void on_mouse(wxMouseEvent& event);
    void toggle(const Column& column);
    /// Brought up to date first.
    const Chart& chart();
    ChartCursor cursor();
    Vec2 to_chart(wxPoint point) const { return Vec2{1.0 * point.x, 1.0 * point.y} * (1000.0 / dip(1000)); }
    ChartDrawing drawing() { return {chart(), to_chart({GetClientSize().x, GetClientSize().y})}; }

    Workbench& workbench_;
    Chart chart_;
    /// All that the chart was made from.
    std::tuple<size_t, PlotChoice, std::vector<Id>> made_from_;
};

} // namespace mw
