// A mesh on screen: nothing, unless it is marked. The gear's tools make meshes.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

/// Where the pitch circles touch.
Vec2 pitch_point(const Scene& scene, const GearMesh& mesh) {
    const bool a_is_larger = scene[mesh.a].radius > scene[mesh.b].radius;
    const Gear& wheel = scene[a_is_larger ? mesh.a : mesh.b];
    const Gear& pinion = scene[a_is_larger ? mesh.b : mesh.a];
    return scene.position(wheel.centre) +
           unit(scene.position(pinion.centre) - scene.position(wheel.centre)) * wheel.radius;
}

struct GearMeshView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};

    static void draw(const GearMesh& mesh, Painter& painter) {
        if (const auto marked = painter.mark())
            painter.list.disc(pitch_point(painter.scene, mesh), 7 * painter.pixel,
                              {marked->faded(0.4), *marked, 2 * painter.pixel});
    }
};

} // namespace

template <>
KindView view_of_kind<GearMesh>() {
    return define_view<GearMesh, GearMeshView>();
}

} // namespace mw
