#include "doc/image/pixels.h"

#include <wx/image.h>
#include <wx/mstream.h>

#include <algorithm>
#include <mutex>

namespace mw {

void install_codecs() {
    static std::mutex installing;
    const std::lock_guard lock(installing);
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr)
        wxImage::AddHandler(new wxPNGHandler);
    if (wxImage::FindHandler(wxBITMAP_TYPE_JPEG) == nullptr)
        wxImage::AddHandler(new wxJPEGHandler);
    if (wxImage::FindHandler(wxBITMAP_TYPE_GIF) == nullptr)
        wxImage::AddHandler(new wxGIFHandler);
    if (wxImage::FindHandler(wxBITMAP_TYPE_BMP) == nullptr)
        wxImage::AddHandler(new wxBMPHandler);
}

Colour Pixels::colour(int x, int y) const {
    const uint32_t value = at(x, y);
    const uint32_t alpha = value >> 24U;
    const auto straight = [&](unsigned shift) {
        return static_cast<uint8_t>(std::min(255U, ((value >> shift & 0xFFU) * 255 + alpha / 2) / alpha));
    };
    return alpha == 0 ? Colour{} : Colour{straight(16), straight(8), straight(0), static_cast<uint8_t>(alpha)};
}

Pixels halved(const Pixels& pixels) {
    constexpr uint32_t alternate = 0x00FF00FF;
    Pixels half((pixels.width + 1) / 2, (pixels.height + 1) / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const int right = std::min(2 * x + 1, pixels.width - 1);
            const int below = std::min(2 * y + 1, pixels.height - 1);
            uint32_t even = 0x00020002;
            uint32_t odd = 0x00020002;
            for (const uint32_t value :
                 {pixels.at(2 * x, 2 * y), pixels.at(right, 2 * y), pixels.at(2 * x, below), pixels.at(right, below)}) {
                even += value & alternate;
                odd += value >> 8U & alternate;
            }
            half.at(x, y) = (even >> 2U & alternate) | (odd >> 2U & alternate) << 8U;
        }
    }
    return half;
}

Pixels recoloured(Pixels pixels, Colour tint, Colour wash) {
    for (uint32_t& value : pixels.values) {
        const uint32_t alpha = value >> 24U;
        const auto primary = [&](unsigned shift, uint32_t factor, uint32_t washed) {
            return ((value >> shift & 0xFFU) * factor * (255U - wash.alpha) + washed * alpha * wash.alpha + 32512) /
                       65025
                   << shift;
        };
        value = alpha << 24U | primary(16, tint.red, wash.red) | primary(8, tint.green, wash.green) |
                primary(0, tint.blue, wash.blue);
    }
    return pixels;
}

wxImage to_wx_image(const Pixels& pixels) {
    wxImage image(pixels.width, pixels.height, false);
    image.SetAlpha();
    unsigned char* colours = image.GetData();
    unsigned char* alphas = image.GetAlpha();
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            const uint32_t value = pixels.at(x, y);
            const Colour colour = value >> 24U == 255 ? rgb(value) : pixels.colour(x, y);
            *colours++ = colour.red;
            *colours++ = colour.green;
            *colours++ = colour.blue;
            *alphas++ = colour.alpha;
        }
    }
    return image;
}

std::string png_bytes(const Pixels& pixels, Packing packing) {
    wxImage image = to_wx_image(pixels);
    return png_bytes(image, packing);
}

std::string png_bytes(wxImage& image, Packing packing) {
    install_codecs();
    image.SetOption(wxIMAGE_OPTION_PNG_COMPRESSION_LEVEL, 4);
    if (packing == Packing::quick) { // differences from the row above, with only runs matched: a few times as fast
        constexpr int png_filter_up = 0x20;
        constexpr int z_rle = 3;
        image.SetOption(wxIMAGE_OPTION_PNG_FILTER, png_filter_up);
        image.SetOption(wxIMAGE_OPTION_PNG_COMPRESSION_STRATEGY, z_rle);
    }
    wxMemoryOutputStream stream;
    if (!image.SaveFile(stream, wxBITMAP_TYPE_PNG))
        throw std::bad_alloc();
    std::string bytes(static_cast<size_t>(stream.GetLength()), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace mw
