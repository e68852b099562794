#include "view/analysis/plot_view.h"

#include "view/editor/editor.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/button.h"
#include "view/widgets/controls.h"

#include <wx/menu.h>

namespace mw {

PlotView::PlotView(wxWindow* parent, Workbench& workbench) : PaintedWindow(parent), workbench_(workbench) {
    wxWindow::SetName("plot");
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION, wxEVT_LEFT_UP})
        Bind(type, [this](wxMouseEvent& event) { on_mouse(event); });
}

const Chart& PlotView::chart() {
    const Editor& editor = workbench_.editor();
    if (!editor.can_measure()) {
        made_from_ = {};
        return chart_ = {};
    }
    const Study& study = editor.study();
    const std::tuple source{study.revision(), editor.plots, editor.selection.ids()};
    if (source != made_from_)
        chart_ = editor.chart();
    made_from_ = source;
    return chart_;
}

ChartCursor PlotView::cursor() {
    const Editor& editor = workbench_.editor();
    if (chart().curves.empty())
        return {};
    const Sweep& sweep = editor.study().sweep();
    Measurement now = editor.measure();
    if (editor.shown().objects().size() != editor.study().scene().objects().size())
        now = sweep.samples[0]; // a tool is hovering with a part that the study lacks
    ChartCursor cursor{sweep.locate(now, editor.playback.player().time())};
    for (const Curve& curve : chart_.curves) {
        double value = curve.column.of(now);
        if (curve.column.quantity == Quantity::angle && sweep.is_cycle && cursor.time) // on later turns too
            value = unwrap(value, curve.values[static_cast<size_t>(std::lround(*cursor.time / sweep.step()))]);
        cursor.values.push_back(value);
    }
    return cursor;
}

void PlotView::paint(wxDC& dc) {
    const ChartDrawing plots = drawing();
    const ChartCursor now = cursor();
    const double density = ToPhys(dip(1000)) / 1000.0;
    dc.DrawBitmap(to_bitmap(render_pixels(plots.draw(&now), plots.camera(density)), *this), 0, 0);
}

void PlotView::on_mouse(wxMouseEvent& event) {
    const Vec2 at = to_chart(event.GetPosition());
    const ChartDrawing plots = drawing();
    const bool pressed = event.LeftDown() || event.LeftDClick();
    if (event.LeftUp() && HasCapture())
        ReleaseMouse();
    if (chart_.curves.empty())
        return;
    if (const auto curve = plots.cross_under(at); curve && pressed) {
        toggle(Column(chart_.curves[*curve].column));
        return;
    }
    if (pressed && plots.is_on_lanes(at) && !HasCapture()) {
        focus_canvas(*this);
        CaptureMouse();
    }
    if (HasCapture())
        workbench_.editor().show_time(chart_.time_at(plots.x_under(at), workbench_.editor().playback.player().time()));
}

void PlotView::toggle(const Column& column) {
    Editor& editor = workbench_.editor();
    std::vector<PlotChoice::Pick> picks;
    for (const Curve& curve : chart().curves)
        picks.push_back({curve.column.object, curve.column.key});
    if (const PlotChoice::Pick pick{column.object, column.key}; std::erase(picks, pick) == 0)
        picks.push_back(pick);
    if (picks.size() > PlotChoice::most)
        editor.say(tr("There is room for {0} curves. Remove one first.", PlotChoice::most), true);
    else
        editor.plots.picks = picks;
    editor.changed();
}

void PlotView::choose_quantity(wxWindow& anchor) {
    constexpr int first_id = wxID_HIGHEST + 5000;
    constexpr size_t most_objects = 60;
    Editor& editor = workbench_.editor();
    const Scene& scene = editor.scene();
    std::vector<Id> objects{Id{}};
    for (const bool joints : {false, true})
        for (const Object& object : scene.objects())
            if (object.is<Joint>() == joints)
                objects.push_back(object.id);
    if (editor.selection.sole() != nullptr)
        std::stable_partition(objects.begin(), objects.end(), [&](Id id) { return id == editor.selection.ids()[0]; });
    objects.resize(std::min(objects.size(), most_objects));

    wxMenu menu;
    std::vector<Column> offered;
    const std::vector<Curve>& plotted = chart().curves;
    for (const Id object : objects) {
        auto submenu = std::make_unique<wxMenu>();
        for (Column& column : columns_of(scene, object)) {
            const bool is_plotted = std::ranges::any_of(plotted, [&](const Curve& curve) {
                return curve.column.object == object && curve.column.key == column.key;
            });
            submenu->AppendCheckItem(first_id + static_cast<int>(offered.size()), menu_text(column.label))
                ->Check(is_plotted);
            offered.push_back(std::move(column));
        }
        if (submenu->GetMenuItemCount() == 0)
            continue;
        const Object* found = scene.find(object);
        const std::string title = found == nullptr     ? tr("Energy")
                                  : found->is<Joint>() ? tr("Joint {0}", shortened(found->name))
                                                       : shortened(found->name);
        menu.AppendSubMenu(submenu.release(), menu_text(title));
    }
    const int units_id = first_id + static_cast<int>(offered.size());
    menu.AppendSeparator();
    menu.AppendCheckItem(units_id, wx_tr("Angular velocity in rad/s"))->Check(editor.plots.in_radians);
    if (const int id = anchor.GetPopupMenuSelectionFromUser(menu, {0, anchor.GetSize().y}); id == units_id) {
        editor.plots.in_radians ^= true;
        editor.changed();
    } else if (id != wxID_NONE) {
        toggle(offered.at(static_cast<size_t>(id - first_id)));
    }
}

} // namespace mw
