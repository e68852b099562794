// Reads the usual kind of PNG one row at a time. A drawing's layers are often as large as its canvas and nearly empty,
// so none is ever held whole.
#pragma once

#include "model/core/image.h"

#include <cstdint>
#include <functional>
#include <span>

namespace mw {

/// Calls `use(y, row)` for each row that is not all zeros, as red, green, blue and straight alpha. Returns false,
/// having called nothing, for any but an 8-bit RGBA PNG that is not interlaced. Throws Error if it is damaged.
bool for_each_png_row(const Image& image, const std::function<void(int, std::span<const uint8_t>)>& use);

} // namespace mw
