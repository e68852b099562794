// A small plot of the output angle that a design reaches against the one wanted, over a plot of its error.
#pragma once

#include "model/synthesis/textbook/function_generation.h"
#include "view/draw/draw_list.h"

namespace mw {

/// It fills the rectangle from the origin to `size`, in pixels.
DrawList function_drawing(const textbook::AngleTable& table, const textbook::FunctionDesign& design, Vec2 size);

} // namespace mw
