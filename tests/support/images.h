// Pictures made on the spot.
#pragma once

#include "doc/image/image_header.h"
#include "doc/image/pixel_cache.h"
#include "doc/image/slicing.h"

namespace mw::test {

/// Transparent but for `area`, which is in pixels from the top left; with no area, opaque all over.
inline Image patch_image(int width, int height, Colour colour, const Box& area = {}) {
    Pixels pixels(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            pixels.at(x, y) = area.empty() || area.contains({x + 0.5, y + 0.5}) ? premultiplied(colour) : 0;
    return make_image(png_bytes(pixels));
}

} // namespace mw::test
