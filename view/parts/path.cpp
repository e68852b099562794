// A path on screen.
#include "model/geometry/spline.h"
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct PathView {
    static constexpr None draw_dimensions{}, drawn_bounds{}, drag{}, draw_handles{}, press_handle{}, mechanism_tools{},
        figure_tools{};

    static void draw(const PenPath& path, Painter& painter) {
        const Spline line = line_of(path);
        Stroke stroke{{}, 2.5 * painter.pixel, painter.mark().value_or(painter.colour())};
        for (const double place : line.places(0.1 * painter.pixel))
            stroke.points.push_back(line.at(place));
        painter.list.add(std::move(stroke));
    }

    static Vec2 name_place(const PenPath& path, const Painter& /*painter*/) { return path.bounds().centre(); }

    static bool covers(const PenPath& path, const Probe& probe) {
        const Spline line = line_of(path);
        return distance(line.at(line.nearest(probe.at)), probe.at) < 1.5 * probe.margin();
    }
};

} // namespace

template <>
KindView view_of_kind<PenPath>() {
    return define_view<PenPath, PathView>();
}

} // namespace mw
