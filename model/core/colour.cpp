#include "model/core/colour.h"

#include "model/core/text.h"

#include <charconv>
#include <cmath>

namespace mw {

Colour mixed(Colour from, Colour to, double share) {
    const auto mix = [share](uint8_t a, uint8_t b) { return static_cast<uint8_t>(std::lround(a + (b - a) * share)); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

std::string colour_text(Colour colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const unsigned channel : {colour.red, colour.green, colour.blue}) {
        text += digits[channel / 16];
        text += digits[channel % 16];
    }
    return text;
}

std::optional<Colour> parse_colour(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7))
        return std::nullopt;
    std::string digits;
    for (const char digit : text.substr(1))
        digits.append(text.size() == 4 ? 2 : 1, digit);
    uint32_t code = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, code, 16).ptr != end)
        return std::nullopt;
    return rgb(code);
}

} // namespace mw
