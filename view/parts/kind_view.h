// What the file of a kind of part includes, and the check that it has left nothing out.
//
// The file has a struct with a static member for each member of Look and of Handling. Where one does not apply, it says
// so: `static constexpr None covers{};`.
#pragma once

#include "model/core/none.h"
#include "view/draw/look.h"
#include "view/draw/painter.h"
#include "view/draw/sizes.h"
#include "view/tools/handling.h"

namespace mw {

struct KindView {
    Look look;
    Handling handling;
};

/// Each kind's file defines this for its kind, with `define_view`.
template <class Kind>
KindView view_of_kind();

namespace detail {

/// Sets `lifted` to call a function that takes the part in place of its object.
template <class Kind, auto Function, class Result, class... Arguments>
void lift_to_object([[maybe_unused]] Result (*&lifted)(const Object&, Arguments...)) {
    if constexpr (!std::is_null_pointer_v<decltype(Function)>)
        lifted = [](const Object& object, Arguments... arguments) -> Result {
            return Function(*object.as<Kind>(), arguments...);
        };
}

} // namespace detail

// Only a macro can put the member's name into the message.
#define MW_REQUIRE(member)                                                                                             \
    static_assert(                                                                                                     \
        requires { &Own::member; },                                                                                    \
        "The view of this kind of part must define `" #member "`, or declare it None; see look.h and handling.h")
#define MW_LIFT(table, member)                                                                                         \
    MW_REQUIRE(member);                                                                                                \
    detail::lift_to_object<Kind, Own::member>(view.table.member)

template <class Kind, class Own>
KindView define_view() {
    KindView view;
    MW_LIFT(look, draw);
    MW_LIFT(look, name_place);
    MW_LIFT(look, draw_dimensions);
    MW_LIFT(look, drawn_bounds);
    MW_LIFT(look, covers);
    MW_LIFT(handling, drag);
    MW_LIFT(handling, draw_handles);
    MW_LIFT(handling, press_handle);
    MW_REQUIRE(mechanism_tools);
    MW_REQUIRE(figure_tools);
    view.handling.mechanism_tools = Own::mechanism_tools;
    view.handling.figure_tools = Own::figure_tools;
    return view;
}

#undef MW_REQUIRE
#undef MW_LIFT

} // namespace mw
