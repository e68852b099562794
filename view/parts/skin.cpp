// A skin shows in its picture, and as a mesh only while a tool works on it.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct SkinView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<Skin>() {
    return define_view<Skin, SkinView>();
}

} // namespace mw
