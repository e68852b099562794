#include "doc/image/svg_image.h"

#include "doc/image/svg_entities.h"
#include "doc/image/svg_shapes.h"
#include "doc/image/svg_style.h"
#include "model/core/error.h"
#include "model/core/plane.h"
#include "model/core/text.h"

#include <wx/bmpbndl.h>
#include <wx/rawbmp.h>

#include <mutex>
#include <sstream>

namespace mw {
namespace {

struct ParsedSvg {
    explicit ParsedSvg(std::string_view bytes) {
        if (!document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype))
            throw Error(tr("the image is damaged"));
        has_all_entities = svg::expand_entities(document);
        root = document.document_element();
    }

    pugi::xml_document document;
    pugi::xml_node root;
    bool has_all_entities = true;
};

/// What the root leaves open follows from its view box, or else is as in browsers.
Vec2 stated_size(pugi::xml_node root) {
    const auto width = svg::length_in(root.attribute("width").value());
    const auto height = svg::length_in(root.attribute("height").value());
    const auto box = svg::view_box_of(root);
    if (!box || (width && height))
        return {width.value_or(300), height.value_or(150)};
    const Vec2 size = box->size();
    const double longer = std::max(size.x, size.y);
    return size * (width ? *width / size.x : height ? *height / size.y : longer < 16 ? 256 / longer : 1);
}

/// wxWidgets gives NanoSVG's work only as a wxBitmap. One that is made and read as raw data needs no display.
Pixels raw_pixels(const std::string& markup, int width, int height) {
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    wxBitmap bitmap = wxBitmapBundle::FromSVG(markup.c_str(), {width, height}).GetBitmap({width, height});
    if (!bitmap.IsOk())
        throw Error(tr("the image is damaged"));
    wxAlphaPixelData data(bitmap);
    if (!data)
        throw std::bad_alloc();
    Pixels pixels(width, height);
    wxAlphaPixelData::Iterator at(data);
    for (int y = 0; y < height; ++y) {
        at.MoveTo(data, 0, y);
        for (int x = 0; x < width; ++x, ++at) {
            pixels.at(x, y) =
                uint32_t{at.Alpha()} << 24U | uint32_t{at.Red()} << 16U | uint32_t{at.Green()} << 8U | at.Blue();
        }
    }
    return pixels;
}

Pixels rasterised(const std::string& markup, int width, int height) {
    // Whether they come premultiplied depends on the system and on the version of wxWidgets.
    static const bool come_straight =
        raw_pixels(R"(<svg width="1" height="1"><rect width="1" height="1" fill="#fff" opacity=".5"/></svg>)", 1, 1)
                .at(0, 0) %
            256 >
        200;
    Pixels pixels = raw_pixels(markup, width, height);
    if (come_straight)
        for (uint32_t& value : pixels.values)
            value =
                premultiplied({rgb(value).red, rgb(value).green, rgb(value).blue, static_cast<uint8_t>(value >> 24U)});
    return pixels;
}

} // namespace

bool is_svg(std::string_view bytes) {
    if (!trimmed(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0)).starts_with('<'))
        return false;
    for (size_t at = bytes.find('<'); at != std::string_view::npos; at = bytes.find('<', at)) {
        const std::string_view tag = bytes.substr(at + 1);
        if (!tag.starts_with('?') && !tag.starts_with('!'))
            return svg::local_name(tag.substr(0, tag.find_first_of(" \t\r\n/>"))) == "svg";
        at = tag.starts_with("!--") ? bytes.find("-->", at) : at + 1;
    }
    return false;
}

std::pair<int, int> svg_size(std::string_view bytes) {
    const Vec2 size = stated_size(ParsedSvg(bytes).root);
    if (!(size.x > 0 && size.y > 0 && std::isfinite(size.x + size.y)))
        throw Error(tr("the image is damaged"));
    const double scale = std::min(1.0, largest_svg_side / std::max(size.x, size.y));
    const auto whole = [&](double side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    return {whole(size.x), whole(size.y)};
}

std::vector<std::string> svg_lacks(const Image& image) {
    const ParsedSvg parsed(image->bytes);
    pugi::xml_document plain;
    std::vector<std::string> lacks = svg::copy_shapes(parsed.root, stated_size(parsed.root), {1, 1}, plain);
    if (!parsed.has_all_entities)
        lacks.push_back(tr("some of its XML entities"));
    return lacks;
}

Pixels render_svg(const Image& image, int halvings) {
    const int width = halved_side(image->width, std::min(halvings, 0));
    const int height = halved_side(image->height, std::min(halvings, 0));
    const ParsedSvg parsed(image->bytes);
    pugi::xml_document plain;
    svg::copy_shapes(parsed.root, stated_size(parsed.root), {1.0 * width, 1.0 * height}, plain);
    std::ostringstream markup;
    plain.save(markup, "", pugi::format_raw | pugi::format_no_declaration);
    Pixels pixels = rasterised(markup.str(), width, height);
    for (int done = 0; done < halvings; ++done)
        pixels = halved(pixels);
    return pixels;
}

} // namespace mw
