// The text engine everywhere but on Windows.
#include "view/render/text_engine.h"

#ifndef _WIN32

#include <pango/pangocairo.h>

namespace mw {
namespace {

template <class Type>
using GOwner = std::unique_ptr<Type, decltype(&g_object_unref)>;

std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_over(Pixels& pixels) {
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.values.data()), CAIRO_FORMAT_RGB24,
                                            pixels.width, pixels.height, 4 * pixels.width);
    cairo_t* context = cairo_create(surface);
    cairo_surface_destroy(surface); // the context holds it
    return {context, cairo_destroy};
}

} // namespace

struct TextEngine::Platform {
    /// Its own, since the toolkit uses the default one at any time.
    GOwner<PangoFontMap> fonts{pango_cairo_font_map_new(), g_object_unref};

    GOwner<PangoLayout> lay_out(cairo_t* target, const std::string& text, double size) const {
        const GOwner<PangoContext> context(pango_font_map_create_context(fonts.get()), g_object_unref);
        pango_cairo_update_context(target, context.get());
        GOwner<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
        PangoFontDescription* font = pango_font_description_from_string("Sans");
        pango_font_description_set_size(font, static_cast<int>(0.75 * size * PANGO_SCALE)); // in points, at 96 dpi
        pango_layout_set_font_description(layout.get(), font);
        pango_font_description_free(font);
        pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
        return layout;
    }
};

TextEngine::TextEngine() : platform_(std::make_unique<Platform>()) {}
TextEngine::~TextEngine() = default;

Vec2 TextEngine::extent(const std::string& text, double size) {
    Pixels scratch(1, 1);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(platform_->lay_out(context_over(scratch).get(), text, size).get(), &width, &height);
    return {1.0 * width, 1.0 * height};
}

void TextEngine::draw(const std::string& text, double size, Pixels& pixels) {
    const auto target = context_over(pixels);
    cairo_set_source_rgb(target.get(), 1, 1, 1);
    cairo_move_to(target.get(), 1, 0);
    pango_cairo_show_layout(target.get(), platform_->lay_out(target.get(), text, size).get());
    cairo_surface_flush(cairo_get_target(target.get()));
}

bool TextEngine::write(cairo_t* context, const std::string& text, double size, double anchor) {
    // It is laid out large and shrunk, since Pango puts each character on a whole unit.
    constexpr double large = 200;
    cairo_save(context);
    cairo_scale(context, size / large, size / large);
    const auto layout = platform_->lay_out(context, text, large);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout.get(), &width, &height);
    cairo_move_to(context, -anchor * width, -0.5 * height);
    pango_cairo_show_layout(context, layout.get());
    cairo_new_path(context);
    cairo_restore(context);
    return true;
}

} // namespace mw

#endif
