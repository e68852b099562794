// Turns a picture's bytes into pixels, at the size that is needed. It may run on any thread.
#pragma once

#include "doc/image/pixels.h"

namespace mw {

/// How often the image can be halved and still be drawn this many pixels wide. For an SVG it may be negative.
int halvings_for(const Image& image, double width);
/// The fewest, from 0 up, that leave neither side longer than this.
int halvings_to_fit(const Image& image, int side);
size_t decoded_bytes(const Image& image, int halvings);

/// Upright, and at the size of `halved_side`. Throws Error if the data is damaged.
Pixels decode(const Image& image, int halvings = 0);

} // namespace mw
