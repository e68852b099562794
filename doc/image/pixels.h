// Decoded pictures. Colours are premultiplied by alpha, so that filtering leaves no dark fringe.
#pragma once

#include "model/core/colour.h"
#include "model/scene/image.h"

#include <vector>

class wxImage;

namespace mw {

struct Pixels {
    int width = 0;
    int height = 0;
    /// 0xAARRGGBB, top row first: the layout of a Cairo image surface.
    std::vector<uint32_t> values;

    Pixels() = default;
    Pixels(int columns, int rows)
        : width(columns), height(rows), values(static_cast<size_t>(columns) * static_cast<size_t>(rows)) {}

    uint32_t& at(int x, int y) {
        return values[static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x)];
    }
    uint32_t at(int x, int y) const {
        return values[static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x)];
    }
    /// With straight alpha.
    Colour colour(int x, int y) const;
};

uint32_t premultiplied(Colour colour);

/// Upright, as its EXIF orientation says. Throws Error if the data is damaged.
Pixels decode(const Image& image);
/// Decodes each image once, for as long as it lives. A damaged one gives a grey placeholder. For the main thread.
std::shared_ptr<const Pixels> pixels_of(const Image& image);

/// Gives `pixels_of` pixels that are at hand already.
void remember(const Image& image, Pixels pixels);

/// Half the size, rounded up, each pixel the mean of those it covers.
Pixels halved(const Pixels& pixels);

wxImage to_wx_image(const Pixels& pixels);
std::string png_bytes(const Pixels& pixels);

} // namespace mw
