// Decoded pictures. Colours are premultiplied by alpha, so that filtering leaves no dark fringe. All this may
// run on any thread.
#pragma once

#include "model/core/colour.h"
#include "model/core/image.h"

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

inline uint32_t premultiplied(Colour colour) {
    const uint32_t alpha = colour.alpha;
    const auto scaled = [&](uint32_t channel) { return alpha == 255 ? channel : (channel * alpha + 127) / 255; };
    return alpha << 24U | scaled(colour.red) << 16U | scaled(colour.green) << 8U | scaled(colour.blue);
}

/// Rounded up each time. A negative count doubles.
constexpr int halved_side(int side, int halvings) {
    return halvings < 0 ? side << -halvings : ((side - 1) >> halvings) + 1;
}

/// Half the size, rounded up, each pixel the mean of those it covers.
Pixels halved(const Pixels& pixels);

/// Multiplied by `tint`, and then mixed with `wash` as far as that is opaque.
Pixels recoloured(Pixels pixels, Colour tint, Colour wash);

wxImage to_wx_image(const Pixels& pixels);
enum class Packing { usual, quick };
std::string png_bytes(const Pixels& pixels, Packing packing = Packing::usual);
std::string png_bytes(wxImage& image, Packing packing = Packing::usual);
/// Gives wxImage its handlers. Whatever loads or saves a wxImage calls it first.
void install_codecs();

} // namespace mw
