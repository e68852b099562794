// Reads a PNG one row at a time, so that a large one that is mostly empty takes little memory or time.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace mw {

/// Calls `use(y, row)` for each row, as red, green, blue and straight alpha. Returns false, having called nothing, for
/// an interlaced PNG. Throws Error if it is damaged.
bool for_each_png_row(std::string_view bytes, const std::function<void(int, std::span<const uint8_t>)>& use);

} // namespace mw
