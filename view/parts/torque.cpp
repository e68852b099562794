// A torque on screen: like a driver, further out and under the pivot. An action adds it, so it has no tool.
#include "view/draw/load_values.h"
#include "view/parts/kind_view.h"

namespace mw {
namespace {

DriverGlyph torque_glyph(const Scene& scene, const Torque& torque, double pixel) {
    DriverGlyph glyph = driver_glyph(scene, Driver{.target = Id(torque.target)}, pixel);
    glyph.radius *= 1.7;
    return glyph;
}

struct TorqueView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, drag{}, draw_handles{}, press_handle{},
        mechanism_tools{}, figure_tools{};

    static void draw(const Torque& torque, Painter& painter) {
        const DriverGlyph glyph = torque_glyph(painter.scene, torque, painter.pixel);
        const auto [push, acts] =
            push_of(painter.scene, painter.object(), {painter.appearance.time, &painter.appearance.inputs});
        const double value = push.x;
        const double sign = value < 0 ? -1 : 1;
        const double width = painter.mark() ? 3.6 : 2.6;
        painter.bent_arrow(arc_points(glyph.frame.origin, glyph.radius, radians(-90 - 75 * sign), radians(135 * sign)),
                           (4 + 2.5 * width) * painter.pixel, width,
                           acts && value != 0 ? painter.colour() : palette::faint);
    }

    static bool covers(const Torque& torque, const Probe& probe) {
        const DriverGlyph glyph = torque_glyph(probe.scene, torque, probe.pixel);
        return std::abs(distance(probe.at, glyph.frame.origin) - glyph.radius) < probe.margin() &&
               probe.at.y < glyph.frame.origin.y;
    }
};

} // namespace

template <>
KindView view_of_kind<Torque>() {
    return define_view<Torque, TorqueView>();
}

} // namespace mw
