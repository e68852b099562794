#include "view/render/text_raster.h"

#include "doc/system/strings.h"

#include <wx/graphics.h>
#include <wx/image.h>
#include <wx/settings.h>

#include <map>
#include <tuple>

namespace mw {
namespace {

std::unique_ptr<wxGraphicsContext> white_text_on(wxImage& image, double size) {
#ifdef __WXGTK__
    const wxString face = "Sans";
#else
    const wxString face = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFaceName();
#endif
    std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(image));
    context->SetFont(context->CreateFont(size, face, wxFONTFLAG_DEFAULT, wxColour(255, 255, 255)));
    return context;
}

Vec2 extent_of(const wxString& text, double size) {
    Vec2 extent;
    wxImage image(1, 1);
    white_text_on(image, size)->GetTextExtent(text, &extent.x, &extent.y);
    return extent;
}

Pixels draw_text(const wxString& text, int em, Colour colour) {
    // Platforms disagree on what a size in pixels means, but a digit is about 0.57 em wide in any plain font.
    static const double correction = 570 / std::max(extent_of("0000000000", 100).x, 1.0);
    const double size = em * correction;
    const Vec2 extent = extent_of(text, size);
    wxImage image(std::clamp(static_cast<int>(extent.x) + 3, 1, 4096), static_cast<int>(extent.y) + 1);
    white_text_on(image, size)->DrawText(text, 1, 0);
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
