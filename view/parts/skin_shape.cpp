// A shape shows only in what it does to its skin.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct SkinShapeView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<SkinShape>() {
    return define_view<SkinShape, SkinShapeView>();
}

} // namespace mw
