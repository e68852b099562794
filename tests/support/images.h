// Pictures made on the spot.
#pragma once

#include "doc/image/image_header.h"
#include "doc/image/pixel_cache.h"
#include "doc/image/slicing.h"

namespace mw::test {

/// `paint` is given the middle of each pixel, from the top left.
inline Image painted_image(int width, int height, const std::function<Colour(Vec2)>& paint) {
    Pixels pixels(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            pixels.at(x, y) = premultiplied(paint({x + 0.5, y + 0.5}));
    return make_image(png_bytes(pixels));
}

/// Transparent but for `area`, which is in pixels from the top left; with no area, opaque all over.
inline Image patch_image(int width, int height, Colour colour, const Box& area = {}) {
    return painted_image(width, height, [&](Vec2 at) { return area.empty() || area.contains(at) ? colour : Colour(); });
}

} // namespace mw::test
