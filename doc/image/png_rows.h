// Reads a PNG one row at a time, through libpng. Only an interlaced one is ever held whole.
#pragma once

#include "model/core/image.h"

#include <cstdint>
#include <functional>
#include <span>

namespace mw {

/// Calls `use(y, row)` for each row, as red, green, blue and straight alpha. Throws Error if the image is damaged.
void for_each_png_row(const Image& image, const std::function<void(int, std::span<const uint8_t>)>& use);

} // namespace mw
