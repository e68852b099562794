// SVG pictures. NanoSVG draws them, from a copy that has only plain shapes, so nothing in one can run or be fetched.
// Each function throws Error if the picture is damaged or too intricate, and may run on any thread.
#pragma once

#include "doc/image/pixels.h"

#include <string_view>

namespace mw {

/// None is drawn with more pixels on a side.
inline constexpr int largest_svg_side = 4096;

/// Whether its first element is `svg`. It throws nothing.
bool is_svg(std::string_view bytes);
/// Width and height in CSS pixels.
std::pair<int, int> svg_size(std::string_view bytes);
/// The translated names of what it has that is not drawn.
std::vector<std::string> svg_lacks(const Image& image);
Pixels render_svg(const Image& image, int halvings);

} // namespace mw
