// BMP. wxWidgets reads the kinds that have a palette or 24 bits, but gets bit masks and their alpha wrong.
#include "doc/image/codecs.h"

#include "doc/image/byte_view.h"

#include <wx/image.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include <array>
#include <bit>

namespace mw {
namespace {

constexpr uint32_t bmp_plain = 0;
constexpr uint32_t bmp_with_masks = 3;
constexpr uint32_t bmp_with_alpha_mask = 6;

/// Red, green, blue and alpha.
std::array<uint32_t, 4> bmp_masks(const ByteView& file, size_t pixel_bytes) {
    const uint32_t compression = file.number(30, 4);
    if (compression == bmp_plain)
        return pixel_bytes == 4 ? std::array{0xFF0000U, 0xFF00U, 0xFFU, 0xFF000000U}
                                : std::array{0x7C00U, 0x3E0U, 0x1FU, 0U};
    if (compression != bmp_with_masks && compression != bmp_with_alpha_mask)
        throw Error(tr("the image is damaged"));
    // They follow the usual 40 bytes of header, whether or not it counts them as its own.
    const bool has_alpha = compression == bmp_with_alpha_mask || file.number(14, 4) >= 56;
    return {file.number(54, 4), file.number(58, 4), file.number(62, 4), has_alpha ? file.number(66, 4) : 0};
}

uint8_t masked_sample(uint32_t pixel, uint32_t mask) {
    if (mask == 0)
        return 0;
    const uint64_t most = mask >> std::countr_zero(mask);
    return static_cast<uint8_t>((uint64_t{(pixel & mask) >> std::countr_zero(mask)} * 255 + most / 2) / most);
}

void read_masked_bmp(const Image& image, size_t pixel_bytes, const RowSink& sink) {
    const ByteView file{image->bytes, false};
    const auto width = static_cast<size_t>(image->width);
    const auto height = static_cast<size_t>(image->height);
    const size_t stride = (width * pixel_bytes + 3) / 4 * 4;
    const ByteView data{file.slice(file.number(10, 4), stride * (height - 1) + width * pixel_bytes), false};
    const auto masks = bmp_masks(file, pixel_bytes);
    const bool is_top_down = static_cast<int32_t>(file.number(22, 4)) < 0;
    const auto pixel = [&](size_t x, size_t y) {
        return data.number((is_top_down ? y : height - 1 - y) * stride + x * pixel_bytes, pixel_bytes);
    };
    // Many programs leave the alpha 0 all over, and mean none.
    bool has_alpha = false;
    for (size_t i = 0; i < width * height && masks[3] != 0 && !has_alpha; ++i)
        has_alpha = (pixel(i % width, i / width) & masks[3]) != 0;
    std::vector<uint32_t> row(width);
    for (size_t y = 0; y < height; ++y) {
        for (size_t x = 0; x < width; ++x) {
            const auto sample = [&, value = pixel(x, y)](size_t i) { return masked_sample(value, masks[i]); };
            row[x] = premultiplied({sample(0), sample(1), sample(2), has_alpha ? sample(3) : uint8_t{255}});
        }
        sink(row);
    }
}

} // namespace

void read_bmp(const Image& image, const RowSink& sink) {
    const ByteView file{image->bytes, false};
    if (const uint32_t bits = file.number(14, 4) >= 40 ? file.number(28, 2) : 0; bits == 16 || bits == 32) {
        read_masked_bmp(image, bits / 8, sink);
        return;
    }
    install_codecs();
    const wxLogNull quiet;
    wxMemoryInputStream stream(image->bytes.data(), image->bytes.size());
    wxImage source;
    if (!source.LoadFile(stream, wxBITMAP_TYPE_BMP, 0) || source.GetSize() != wxSize(image->width, image->height))
        throw Error(tr("the image is damaged"));
    std::vector<uint32_t> row(static_cast<size_t>(image->width));
    const unsigned char* at = source.GetData();
    for (int y = 0; y < image->height; ++y) {
        for (size_t x = 0; x < row.size(); ++x, at += 3)
            row[x] = premultiplied({at[0], at[1], at[2], 255});
        sink(row);
    }
}

} // namespace mw
