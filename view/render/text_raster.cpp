#include "view/render/text_raster.h"

#include "doc/system/strings.h"

#include <wx/graphics.h>
#include <wx/image.h>
#include <wx/settings.h>

#include <map>
#include <tuple>
#include <wx/dcmemory.h>

namespace mw {
namespace {

#ifdef __WXMSW__

/// GDI, since GDI+ draws no text in some of the system's fonts. Draws on `image` if one is given.
Vec2 white_text(const wxString& text, double size, wxImage* image = nullptr) {
    wxBitmap bitmap(image != nullptr ? *image : wxImage(1, 1));
    wxFont font = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
    font.SetFractionalPointSize(0.75 * size);
    wxMemoryDC dc(bitmap);
    dc.SetFont(font);
    dc.SetTextForeground(wxColour(255, 255, 255));
    dc.DrawText(text, 1, 0);
    const wxSize extent = dc.GetTextExtent(text);
    dc.SelectObject(wxNullBitmap);
    if (image != nullptr)
        *image = bitmap.ConvertToImage();
    return {1.0 * extent.x, 1.0 * extent.y};
}

#else

/// A context on an image needs no display. Draws on `image` if one is given.
Vec2 white_text(const wxString& text, double size, wxImage* image = nullptr) {
    wxImage scratch(1, 1);
    const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(image != nullptr ? *image : scratch));
    // In points, since for a size in pixels wx asks the desktop for its font.
    context->SetFont(wxFont(wxFontInfo(0.75 * size).FaceName("Sans")), wxColour(255, 255, 255));
    context->DrawText(text, 1, 0);
    Vec2 extent;
    context->GetTextExtent(text, &extent.x, &extent.y);
    return extent;
}

#endif

Pixels draw_text(const wxString& text, int em, Colour colour) {
    // Platforms disagree on what a size in pixels means, but a digit is about 0.57 em wide in any plain font.
    static const double correction = 570 / std::max(white_text("0000000000", 100).x, 1.0);
    const double size = em * correction;
    const Vec2 extent = white_text(text, size);
    wxImage image(std::clamp(static_cast<int>(extent.x) + 3, 1, 4096), static_cast<int>(extent.y) + 1);
    white_text(text, size, &image);
    Pixels pixels(image.GetWidth(), image.GetHeight());
    const unsigned char* light = image.GetData();
    for (uint32_t& value : pixels.values) {
        value = premultiplied(colour.faded((light[0] + light[1] + light[2]) / 765.0));
        light += 3;
    }
    return pixels;
}

} // namespace

PlacedText rasterise(const Label& label, const Camera& camera) {
    static std::map<std::tuple<std::string, int, uint32_t>, std::shared_ptr<const Pixels>> cache;
    if (cache.size() > 4096)
        cache.clear();
    const int size = static_cast<int>(std::lround(std::clamp(label.size / camera.pixel, 1.0, 400.0)));
    auto& pixels = cache[{label.text, size, premultiplied(label.colour)}];
    if (!pixels)
        pixels = std::make_shared<const Pixels>(draw_text(to_wx(label.text), size, label.colour));
    const Vec2 at = camera.to_screen(label.at);
    return {pixels, {std::round(at.x - label.anchor * pixels->width), std::round(at.y - 0.5 * pixels->height)}};
}

} // namespace mw
