// An sRGB colour with straight alpha, and its `#rrggbb` spelling.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mw {

struct Colour {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;
    uint8_t alpha = 0;

    bool operator==(const Colour&) const = default;
    /// With its opacity multiplied by `share`.
    constexpr Colour faded(double share) const { return {red, green, blue, static_cast<uint8_t>(alpha * share)}; }
};

/// An opaque colour from 0xRRGGBB.
constexpr Colour rgb(uint32_t code) {
    return {static_cast<uint8_t>(code >> 16U), static_cast<uint8_t>(code >> 8U), static_cast<uint8_t>(code), 255};
}

Colour mixed(Colour from, Colour to, double share);
std::string colour_text(Colour colour);
/// Reads `#rrggbb` and `#rgb`.
std::optional<Colour> parse_colour(std::string_view text);

} // namespace mw
