#include "doc/image/image_header.h"

#include "doc/image/byte_view.h"
#include "doc/image/svg_image.h"
#include "model/core/limits.h"

#include <webp/decode.h>

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

using namespace std::string_view_literals;

constexpr uint32_t start_of_scan = 0xDA;

struct Size {
    int64_t width = 0;
    int64_t height = 0;
};

std::string_view extension_for(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n"))
        return "png";
    if (bytes.starts_with("\xFF\xD8\xFF"))
        return "jpg";
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"))
        return "gif";
    if (bytes.starts_with("BM"))
        return "bmp";
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
        return "webp";
    return is_svg(bytes) ? "svg" : "";
}

/// The content of the first segment up to the pixels that `wanted` accepts; empty if there is none.
std::string_view jpeg_segment(std::string_view bytes,
                              const std::function<bool(uint32_t marker, std::string_view)>& wanted) {
    const ByteView file{bytes};
    for (size_t at = 2;;) {
        while (file.number(at, 1) != 0xFF || file.number(at + 1, 1) == 0xFF)
            ++at;
        const uint32_t marker = file.number(at + 1, 1);
        const std::string_view content = file.slice(at + 4, std::max(file.number(at + 2, 2), 2U) - 2);
        if (wanted(marker, content))
            return content;
        if (marker == start_of_scan)
            return {};
        at += 4 + content.size();
    }
}

Size jpeg_size(std::string_view bytes) {
    const ByteView frame{jpeg_segment(bytes, [](uint32_t marker, std::string_view) {
        return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    })};
    const Size stored{frame.number(3, 2), frame.number(1, 2)};
    return jpeg_orientation(bytes) > 4 ? Size{stored.height, stored.width} : stored;
}

/// As in browsers, it grows to hold a first frame that reaches beyond it.
Size gif_size(const ByteView& file) {
    const auto table_size = [&](size_t flags_at) -> size_t {
        return file.number(flags_at, 1) >= 0x80 ? 6U << (file.number(flags_at, 1) & 7U) : 0;
    };
    size_t at = 13 + table_size(10);
    for (; file.number(at, 1) != ','; ++at)
        for (at += 2; file.number(at, 1) != 0;)
            at += file.number(at, 1) + 1;
    return {std::max(file.number(6, 2), file.number(at + 1, 2) + file.number(at + 5, 2)),
            std::max(file.number(8, 2), file.number(at + 3, 2) + file.number(at + 7, 2))};
}

Size webp_size(std::string_view bytes) {
    int width = 0;
    int height = 0;
    WebPGetInfo(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), &width, &height);
    return {width, height};
}

Size size_in_header(std::string_view bytes, std::string_view extension) {
    const ByteView big{bytes};
    const ByteView little{bytes, false};
    if (extension == "png")
        return {big.number(16, 4), big.number(20, 4)};
    if (extension == "jpg")
        return jpeg_size(bytes);
    if (extension == "gif")
        return gif_size(little);
    if (extension == "webp")
        return webp_size(bytes);
    if (extension == "svg") {
        const auto [width, height] = svg_size(bytes);
        return {width, height};
    }
    if (little.number(14, 4) == 12)
        return {little.number(18, 2), little.number(20, 2)}; // the OS/2 header
    return {little.number(18, 4), std::abs(int64_t{static_cast<int32_t>(little.number(22, 4))})};
}

Size size_of(std::string_view bytes, std::string_view extension) {
    const Size size = size_in_header(bytes, extension);
    if (size.width == 0 || size.height == 0)
        throw Error(tr("the image is damaged"));
    return size;
}

Size size_or_square(std::string_view bytes, std::string_view extension) {
    try {
        return size_of(bytes, extension);
    } catch (const Error&) {
        return {64, 64};
    }
}

} // namespace

bool is_image(std::string_view bytes) {
    return !extension_for(bytes).empty();
}

Image make_image(std::string bytes) {
    const std::string_view extension = extension_for(bytes);
    if (extension.empty())
        throw Error(tr("it is not a PNG, JPEG, WebP, SVG, BMP or GIF image"));
    const auto [width, height] = size_or_square(bytes, extension);
    if (width > limits::image_side || height > limits::image_side)
        throw Error(
            tr("the image is {0} by {1} pixels, and a side may have at most {2}", width, height, limits::image_side));
    return Image({std::move(bytes), std::string(extension), static_cast<int>(width), static_cast<int>(height)});
}

void check_header(const Image& image) {
    size_of(image->bytes, image->extension);
}

int jpeg_orientation(std::string_view bytes) {
    constexpr uint32_t orientation_tag = 0x0112;
    try {
        const std::string_view exif = jpeg_segment(bytes, [](uint32_t marker, std::string_view content) {
            return marker == 0xE1 && content.starts_with("Exif\0\0"sv);
        });
        if (exif.empty())
            return 1;
        const ByteView tiff{exif.substr(6), exif.substr(6).starts_with("MM")};
        const size_t directory = tiff.number(4, 4);
        for (size_t i = 0; i < tiff.number(directory, 2); ++i) {
            const size_t entry = directory + 2 + 12 * i;
            if (const uint32_t value = tiff.number(entry + 8, 2);
                tiff.number(entry, 2) == orientation_tag && value >= 1 && value <= 8)
                return static_cast<int>(value);
        }
    } catch (const Error&) {
        // Cameras write all sorts of things here; the pixels are still good.
    }
    return 1;
}

} // namespace mw
