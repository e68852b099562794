// A group of pictures on screen: a box around them while it is selected. A click on one of them picks it.
#include "view/parts/kind_view.h"
#include "view/tools/layer_handles.h"

namespace mw {
namespace {

struct LayerGroupView {
    /// The select tool draws the handles of layers, which depend on whether a clip is open.
    static constexpr None draw_handles{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, mechanism_tools{},
        figure_tools{};

    static void draw(const LayerGroup& /*group*/, Painter& painter) {
        if (const auto marked = painter.mark()) {
            const auto corners = layer_corners(painter.scene, painter.object());
            painter.list.add(
                Stroke{{corners[0], corners[1], corners[2], corners[3], corners[0]}, 1.4 * painter.pixel, *marked});
        }
    }

    static std::unique_ptr<Drag> drag(const LayerGroup& /*group*/, const Grab& grab) { return layer_drag(grab); }

    static HandlePress press_handle(const LayerGroup& /*group*/, const Grab& grab) { return press_layer_handle(grab); }
};

} // namespace

template <>
KindView view_of_kind<LayerGroup>() {
    return define_view<LayerGroup, LayerGroupView>();
}

} // namespace mw
