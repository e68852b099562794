// The decoder of each format. Each throws Error if the data is damaged. `decode` chooses among them.
#pragma once

#include "doc/image/pixels.h"

#include <functional>
#include <span>

namespace mw {

/// Takes the rows of a picture from the top down, premultiplied, so that the whole need never be in memory.
using RowSink = std::function<void(std::span<const uint32_t>)>;

/// As stored, whatever its EXIF orientation.
void read_jpeg(const Image& image, const RowSink& sink);
/// The first frame, in its place.
void read_gif(const Image& image, const RowSink& sink);
void read_bmp(const Image& image, const RowSink& sink);
/// The first frame, in its place, at the size of `halved_side`.
Pixels read_webp(const Image& image, int halvings);

} // namespace mw
