#include "view/analysis/plot_view.h"

#include "view/analysis/quantity_menu.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/focus.h"

namespace mw {

PlotView::PlotView(wxWindow* parent, Editor& editor, Analysis& analysis)
    : PaintedWindow(parent), editor_(editor), analysis_(analysis) {
    wxWindow::SetName("plot");
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION, wxEVT_LEFT_UP})
        Bind(type, [this](wxMouseEvent& event) { on_mouse(event); });
}

void PlotView::paint(wxDC& dc) {
    const ChartDrawing plots = drawing();
    const ChartCursor now = analysis_.cursor();
    const double density = ToPhys(dip(1000)) / 1000.0;
    DrawList list = plots.draw(analysis_.is_current() ? &now : nullptr);
    if (!analysis_.is_current() && analysis_.can_measure()) {
        list.fade(0.35);
        list.tag(analysis_.was_cancelled() ? tr("Cancelled. Click here to measure again.") : tr("Measuring the motion"),
                 plots.camera(1).centre, palette::ink, palette::well);
    }
    theme().recolour(list);
    dc.DrawBitmap(to_bitmap(render_pixels(list, plots.camera(density)), *this), 0, 0);
}

void PlotView::on_mouse(wxMouseEvent& event) {
    const Vec2 at = to_chart(event.GetPosition());
    const ChartDrawing plots = drawing();
    const bool pressed = event.LeftDown() || event.LeftDClick();
    if (event.LeftUp() && HasCapture())
        ReleaseMouse();
    if (pressed && analysis_.was_cancelled()) {
        analysis_.try_again();
        return;
    }
    const Chart& chart = analysis_.chart();
    if (chart.curves.empty() || !analysis_.is_current())
        return;
    if (const auto curve = plots.cross_under(at); curve && pressed) {
        toggle(Column(chart.curves[*curve].column));
        return;
    }
    if (pressed && plots.is_on_lanes(at) && !HasCapture()) {
        focus_canvas(*this);
        CaptureMouse();
    }
    if (HasCapture())
        analysis_.show_time(plots.time_under(at, editor_.playback.player().time()));
}

std::vector<PlotChoice::Pick> PlotView::plotted() {
    std::vector<PlotChoice::Pick> picks;
    for (const Curve& curve : analysis_.chart().curves)
        picks.push_back({curve.column.object, curve.column.key});
    return picks;
}

void PlotView::toggle(const Column& column) {
    std::vector<PlotChoice::Pick> picks = plotted();
    if (const PlotChoice::Pick pick{column.object, column.key}; std::erase(picks, pick) == 0)
        picks.push_back(pick);
    if (picks.size() > PlotChoice::most)
        editor_.say(tr("There is room for {0} curves. Remove one first.", PlotChoice::most), true);
    else
        analysis_.plots.picks = picks;
    editor_.changed();
}

void PlotView::choose_quantity(wxWindow& anchor) {
    if (const auto column = choose_column(anchor, editor_, analysis_, plotted()))
        toggle(*column);
}

} // namespace mw
