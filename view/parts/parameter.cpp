// A parameter shows in the right sidebar alone.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

struct ParameterView {
    static constexpr None draw{}, name_place{}, draw_dimensions{}, drawn_bounds{}, covers{}, drag{}, draw_handles{},
        press_handle{}, mechanism_tools{}, figure_tools{};
};

} // namespace

template <>
KindView view_of_kind<Parameter>() {
    return define_view<Parameter, ParameterView>();
}

} // namespace mw
