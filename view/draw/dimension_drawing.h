// Draws the dimensions that can be typed.
#pragma once

#include "view/draw/painter.h"

namespace mw {

/// A selection of more objects shows no dimensions of its own.
inline constexpr size_t most_dimensioned = 6;

/// Those of the selection if the appearance offers them, and the main ones of all parts if it asks for dimensions.
void draw_driving_dimensions(Painter& painter);

} // namespace mw
