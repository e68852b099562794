// A follower on screen: a ring around what follows. An action adds it, so it has no tool.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct FollowerView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};

    static void draw(const Follower& follower, Painter& painter) {
        if (painter.scene.get<Parameter>(follower.target) != nullptr)
            return;
        const Colour colour = painter.mark().value_or(follower.enabled ? painter.colour() : palette::faint);
        painter.list.disc(middle_of(painter.scene, painter.scene.object(follower.target)),
                          joint_radius(painter.scene, painter.pixel) + 4 * painter.pixel,
                          {{}, colour, 2 * painter.pixel});
    }
};

} // namespace

template <>
KindView view_of_kind<Follower>() {
    return define_view<Follower, FollowerView>();
}

} // namespace mw
