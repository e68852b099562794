// A part's own outline or bend on screen, as a pale board under the part.
#include "model/geometry/polygons.h"
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct CutoutView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, drag{}, draw_handles{}, press_handle{},
        mechanism_tools{}, figure_tools{};

    static void draw(const Cutout& cutout, Painter& painter) {
        const Scene& scene = painter.scene;
        const Paint board = painter.paint(0.45);
        const auto* link = scene.get<Link>(cutout.target);
        if (!cutout.points.empty())
            painter.list.add(Area{make_shape(own_outline(scene, cutout)), {}, board});
        else if (link != nullptr && cutout.bend != 0)
            painter.list.add(Stroke{bent_line(scene.position(link->a), scene.position(link->b), cutout.bend),
                                    2 * link->radius(scene), mixed(painter.colour(), palette::white, 0.4)});
    }

    static bool covers(const Cutout& cutout, const Probe& probe) {
        return !cutout.points.empty() && polygon_contains(own_outline(probe.scene, cutout)[0], probe.at);
    }
};

} // namespace

template <>
KindView view_of_kind<Cutout>() {
    return define_view<Cutout, CutoutView>();
}

} // namespace mw
