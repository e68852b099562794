#include "view/export/chart_files.h"

#include "doc/system/files.h"
#include "model/analysis/table.h"
#include "model/core/text.h"
#include "view/export/svg.h"
#include "view/plot/chart_drawing.h"
#include "view/plot/polygon_drawing.h"
#include "view/render/cairo_renderer.h"

namespace mw {
namespace {

void write_chart_table(std::ostream& out, const Chart& chart) {
    const auto heading = [](const std::string& title, const Unit& unit) {
        return csv_field(title + " (" + unit.symbol + ")");
    };
    out << "\xEF\xBB\xBF" << heading(tr("Time"), {"s"});
    if (chart.axis != Chart::Axis::time)
        out << ',' << heading(chart.x_title, chart.x_unit);
    for (const Curve& curve : chart.curves)
        out << ',' << heading(curve.title, curve.unit);
    out << "\r\n";
    for (size_t i = 0; i < chart.times.size(); ++i) {
        out << rounded_text(chart.times[i], 12);
        if (chart.axis != Chart::Axis::time)
            out << ',' << (std::isfinite(chart.xs[i]) ? rounded_text(chart.xs[i] / chart.x_unit.si, 8) : "");
        for (const Curve& curve : chart.curves)
            out << ',' << (std::isfinite(curve.values[i]) ? exact_text(curve.values[i] / curve.unit.si) : "");
        out << "\r\n";
    }
}

} // namespace

void export_chart(const Chart& chart, const Path& path) {
    AtomicFile file(path);
    FileStream out(file);
    const ChartDrawing drawing(chart, {900, 540});
    if (extension_of(path) == "png")
        file.write(png_bytes(render_pixels(drawing.draw(), drawing.camera(2))));
    else if (extension_of(path) == "svg")
        write_svg(out, drawing.draw(), drawing.camera(1));
    else
        write_chart_table(out, chart);
    file.commit();
}

void export_polygons(const Polygons& polygons, LengthUnit lengths, const Path& path) {
    constexpr Vec2 size{1100, 540};
    AtomicFile file(path);
    FileStream out(file);
    const DrawList list = draw_polygons(polygons, lengths, size);
    if (extension_of(path) == "svg")
        write_svg(out, list, polygon_camera(size, 1));
    else
        file.write(png_bytes(render_pixels(list, polygon_camera(size, 2))));
    file.commit();
}

} // namespace mw
