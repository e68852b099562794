// A named value shows in the sidebar alone.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct NamedValueView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<NamedValue>() {
    return define_view<NamedValue, NamedValueView>();
}

} // namespace mw
