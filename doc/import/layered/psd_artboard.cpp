#include "doc/import/layered/psd_artboard.h"

#include "doc/image/byte_view.h"

#include <bit>

namespace mw::psd {
namespace {

/// An item of a descriptor is its key, four letters for its type, and its value. The texts among them are UTF-16, so a
/// key can be found without reading all that comes before it.
std::optional<int> whole_number_at(std::string_view descriptor, const std::string& key) {
    for (const auto& [type, size] : {std::pair<const char*, size_t>("long", 4), {"doub", 8}, {"UntF#Pxl", 8}}) {
        const std::string lead = key + type;
        const size_t at = descriptor.find(lead);
        if (at == std::string_view::npos || at + lead.size() + size > descriptor.size())
            continue;
        const ByteView value{descriptor.substr(at + lead.size())};
        const double number = size == 4
                                  ? static_cast<int32_t>(value.number(0, 4))
                                  : std::bit_cast<double>(uint64_t{value.number(0, 4)} << 32U | value.number(4, 4));
        if (std::abs(number) < 1e6)
            return static_cast<int>(std::lround(number));
    }
    return std::nullopt;
}

std::optional<Colour> background_in(std::string_view descriptor) {
    constexpr std::array<Colour, 3> usual{rgb(0xffffff), rgb(0x000000), Colour{}};
    if (const int type = whole_number_at(descriptor, "artboardBackgroundType").value_or(1); type >= 1 && type <= 3)
        return usual[static_cast<size_t>(type - 1)];
    const auto red = whole_number_at(descriptor, "Rd  ");
    const auto green = whole_number_at(descriptor, "Grn ");
    const auto blue = whole_number_at(descriptor, "Bl  ");
    const auto sample = [](int value) { return static_cast<uint8_t>(std::clamp(value, 0, 255)); };
    if (!red || !green || !blue)
        return std::nullopt;
    return Colour{sample(*red), sample(*green), sample(*blue), 255};
}

} // namespace

std::optional<Artboard> artboard_of(const LayerRecord& record) {
    for (const char* key : {"artb", "artd", "abdd"}) {
        const auto found = record.extras.find(key);
        if (found == record.extras.end())
            continue;
        const auto left = whole_number_at(found->second, "Left");
        const auto top = whole_number_at(found->second, "Top ");
        const auto right = whole_number_at(found->second, "Rght");
        const auto bottom = whole_number_at(found->second, "Btom");
        return Artboard{left && top && right && bottom ? std::optional(PixelRect{*left, *top, *right, *bottom})
                                                       : std::nullopt,
                        background_in(found->second)};
    }
    return std::nullopt;
}

} // namespace mw::psd
