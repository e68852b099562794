#include "view/analysis/plot_view.h"

#include "view/render/cairo_renderer.h"
#include "view/widgets/button.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"

#include <wx/menu.h>

namespace mw {
namespace {

/// Nothing stands for the energies of the whole mechanism.
std::string plot_title(const Scene& scene, Id object) {
    const Object* found = scene.find(object);
    return found == nullptr     ? tr("Energy")
           : found->is<Joint>() ? tr("Joint {0}", shortened(found->name))
                                : shortened(found->name);
}

std::optional<Column> choose_from_all(wxWindow& anchor, const Scene& scene, const std::vector<Id>& objects) {
    std::vector<std::string> titles(objects.size());
    std::ranges::transform(objects, titles.begin(), [&](Id id) { return plot_title(scene, id); });
    const auto object = choose(anchor, titles, {});
    if (!object)
        return std::nullopt;
    const std::vector<Column> columns = columns_of(scene, objects[*object]);
    std::vector<std::string> labels(columns.size());
    std::ranges::transform(columns, labels.begin(), &Column::label);
    const auto column = choose(anchor, labels, {});
    return column ? std::optional(columns[*column]) : std::nullopt;
}

} // namespace

PlotView::PlotView(wxWindow* parent, Editor& editor, Analysis& analysis)
    : PaintedWindow(parent), editor_(editor), analysis_(analysis) {
    wxWindow::SetName("plot");
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION, wxEVT_LEFT_UP})
        Bind(type, [this](wxMouseEvent& event) { on_mouse(event); });
}

ChartCursor PlotView::cursor() {
    const Chart& chart = analysis_.chart();
    if (chart.curves.empty() || !analysis_.is_current())
        return {};
    const Sweep& sweep = analysis_.study()->sweep();
    Measurement now = analysis_.measure();
    if (editor_.shown().objects().size() != analysis_.study()->scene().objects().size())
        now = sweep.samples[0]; // a tool is hovering with a part that the study lacks
    ChartCursor cursor{sweep.locate(now, editor_.playback.player().time())};
    for (const Curve& curve : chart.curves) {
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
        analysis_.show_time(chart.time_at(plots.x_under(at), editor_.playback.player().time()));
}

void PlotView::toggle(const Column& column) {
    std::vector<PlotChoice::Pick> picks;
    for (const Curve& curve : analysis_.chart().curves)
        picks.push_back({curve.column.object, curve.column.key});
    if (const PlotChoice::Pick pick{column.object, column.key}; std::erase(picks, pick) == 0)
        picks.push_back(pick);
    if (picks.size() > PlotChoice::most)
        editor_.say(tr("There is room for {0} curves. Remove one first.", PlotChoice::most), true);
    else
        analysis_.plots.picks = picks;
    editor_.changed();
}

void PlotView::choose_quantity(wxWindow& anchor) {
    constexpr int first_id = wxID_HIGHEST + 5000;
    constexpr size_t most_submenus = 24;
    const Scene& scene = editor_.scene();
    std::vector<Id> objects{Id{}};
    for (const bool joints : {false, true})
        for (const Object& object : scene.objects())
            if (object.is<Joint>() == joints)
                objects.push_back(object.id);
    if (editor_.selection.sole() != nullptr)
        std::stable_partition(objects.begin(), objects.end(), [&](Id id) { return id == editor_.selection.ids()[0]; });
    std::erase_if(objects, [&](Id id) { return columns_of(scene, id).empty(); });

    wxMenu menu;
    std::vector<Column> offered;
    const std::vector<Curve>& plotted = analysis_.chart().curves;
    for (const Id object : std::span(objects).first(std::min(objects.size(), most_submenus))) {
        auto submenu = std::make_unique<wxMenu>();
        for (Column& column : columns_of(scene, object)) {
            const bool is_plotted = std::ranges::any_of(plotted, [&](const Curve& curve) {
                return curve.column.object == object && curve.column.key == column.key;
            });
            submenu->AppendCheckItem(first_id + static_cast<int>(offered.size()), menu_text(column.label))
                ->Check(is_plotted);
            offered.push_back(std::move(column));
        }
        menu.AppendSubMenu(submenu.release(), menu_text(plot_title(scene, object)));
    }
    const int units_id = first_id + static_cast<int>(offered.size());
    const int others_id = units_id + 1;
    if (objects.size() > most_submenus)
        menu.Append(others_id, wx_tr("All parts…"));
    menu.AppendSeparator();
    menu.AppendCheckItem(units_id, wx_tr("Angular velocity in rad/s"))->Check(analysis_.plots.in_radians);
    if (const int id = anchor.GetPopupMenuSelectionFromUser(menu, {0, anchor.GetSize().y}); id == units_id) {
        analysis_.plots.in_radians ^= true;
        editor_.changed();
    } else if (id == others_id) {
        if (const auto column = choose_from_all(anchor, scene, objects))
            toggle(*column);
    } else if (id != wxID_NONE) {
        toggle(offered.at(static_cast<size_t>(id - first_id)));
    }
}

} // namespace mw
