// Paints in what a slice has left open behind it.
#pragma once

#include "doc/image/pixels.h"

namespace mw {

/// `hole` has a flag for each pixel, and those pixels are transparent. One is painted if, in at least two of four
/// directions, paint lies at both ends of the hole: so a body is made whole behind an arm, and a neck does not grow a
/// head.
void fill_hole(Pixels& pixels, const std::vector<bool>& hole);

} // namespace mw
