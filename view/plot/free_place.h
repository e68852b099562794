// Finds room for a label among those that a drawing already has.
#pragma once

#include "view/draw/draw_list.h"

namespace mw {

/// The middle of a label that is `size` pixels large, beside `at`: towards `way` if there is room, and else turned
/// away from that or further out. It stays within `bounds`, unless they are empty.
Vec2 free_place(const DrawList& list, Vec2 at, Vec2 way, Vec2 size, const Box& bounds = {});

} // namespace mw
