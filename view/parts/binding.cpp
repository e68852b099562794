// A binding shows in the box of its number alone.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct BindingView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<Binding>() {
    return define_view<Binding, BindingView>();
}

} // namespace mw
