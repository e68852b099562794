// A cut shows only while the outline tool works on it.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct CutView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<Cut>() {
    return define_view<Cut, CutView>();
}

} // namespace mw
