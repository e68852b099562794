// A clip shows in the timeline alone.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct ClipView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<Clip>() {
    return define_view<Clip, ClipView>();
}

} // namespace mw
