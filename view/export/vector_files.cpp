// Writes SVG and DXF.
#include "view/export/cutting.h"
#include "view/export/svg.h"

#include "doc/format/tree.h"
#include "doc/image/pixel_cache.h"
#include "doc/system/strings.h"
#include "model/core/overloaded.h"
#include "view/export/markup.h"
#include "view/render/picture_detail.h"
#include "view/render/sprite_raster.h"

#include <ostream>

namespace mw {
namespace {

using namespace markup;

std::string colour_attributes(const std::string& role, Colour colour) {
    if (colour.alpha == 0)
        return attribute(role, "none");
    return attribute(role, colour_text(colour)) +
           (colour.alpha < 255 ? attribute(role + "-opacity", number(colour.alpha / 255.0)) : "");
}

std::string capsule_data(const Capsule& capsule, const Camera& camera) {
    const Vec2 a = camera.to_screen(capsule.a);
    const Vec2 b = camera.to_screen(capsule.b);
    const double ra = capsule.radius_a / camera.pixel;
    const double rb = capsule.radius_b / camera.pixel;
    const double heading = angle_of(b - a);
    const double spread = a == b ? pi / 2 : std::acos(std::clamp((ra - rb) / distance(a, b), -1.0, 1.0));
    const auto at = [](Vec2 point) { return number(point.x) + " " + number(point.y); };
    const auto arc = [&](Vec2 centre, double radius, double to) {
        return "A" + at({radius, radius}) + " 0 0 1 " + at(centre + polar(radius, to));
    };
    return "M" + at(a + polar(ra, heading + spread)) + arc(a, ra, heading + pi) + arc(a, ra, heading - spread) + "L" +
           at(b + polar(rb, heading - spread)) + arc(b, rb, heading) + arc(b, rb, heading + spread) + "Z";
}

/// Viewers differ on EXIF orientation, animation, WebP and SVG within SVG, so only PNG goes in as it is.
std::string as_png(const Sprite& sprite, double width) {
    const Image& image = sprite.image;
    if (image->extension == "png" && !sprite.is_recoloured())
        return image->bytes;
    return png_bytes(
        recoloured(*pixels_of(image, halvings_for(image, paper_density * width)), sprite.tint, sprite.wash));
}

/// SVG cannot bend a picture. It has no image if it is out of view.
Sprite made_rigid(const Sprite& sprite, const Camera& camera) {
    const auto [pixels, corner, pixel] = flatten_sprite(sprite, camera, paper_density);
    if (pixels.values.empty())
        return {};
    const Vec2 size{pixels.width * pixel, pixels.height * pixel};
    return {Image({png_bytes(pixels), "png", pixels.width, pixels.height}),
            {camera.to_world(corner), camera.to_world(corner + Vec2{size.x, 0}), camera.to_world(corner + size),
             camera.to_world(corner + Vec2{0, size.y})},
            sprite.opacity};
}

/// Where a part's name goes: under its lower left corner.
Vec2 name_place(const FlatPart& part) {
    Box box;
    for (const auto& contour : part.contours)
        for (const Vec2 point : contour)
            box.add(point);
    return box.low - Vec2{0, 3.5};
}

} // namespace

void write_svg(std::ostream& out, const DrawList& list, const Camera& camera) {
    open_svg(out, camera.size, "");
    if (list.background.alpha > 0)
        out << "<rect width=\"100%\" height=\"100%\"" << colour_attributes("fill", list.background) << "/>\n";
    const auto path = [&](const std::string& data, const Paint& paint) {
        out << "<path" << attribute("d", data) << colour_attributes("fill", paint.fill)
            << colour_attributes("stroke", paint.edge)
            << attribute("stroke-width", number(paint.edge_width / camera.pixel)) << "/>\n";
    };
    for (const Primitive& item : list.items) {
        std::visit(
            Overloaded{[&](const Capsule& capsule) { path(capsule_data(capsule, camera), capsule.paint); },
                       [&](const Stroke& stroke) {
                           path(path_data(stroke.points, [&](Vec2 point) { return camera.to_screen(point); }),
                                {{}, stroke.colour, stroke.width});
                       },
                       [&](const Area& area) {
                           std::string data;
                           for (const auto& contour : area.shape->contours)
                               data +=
                                   path_data(contour,
                                             [&](Vec2 point) { return camera.to_screen(area.frame.to_world(point)); }) +
                                   "Z";
                           path(data, area.paint);
                       },
                       [&](const Sprite& drawn) {
                           const Sprite sprite = drawn.warp.lattice || drawn.mask ? made_rigid(drawn, camera) : drawn;
                           if (!sprite.image)
                               return;
                           const Vec2 corner = camera.to_screen(sprite.corners[0]);
                           const Vec2 across = (camera.to_screen(sprite.corners[1]) - corner) / sprite.image->width;
                           const Vec2 down = (camera.to_screen(sprite.corners[3]) - corner) / sprite.image->height;
                           std::string matrix;
                           for (const double value : {across.x, across.y, down.x, down.y, corner.x, corner.y})
                               matrix += rounded_text(value, 8) + " ";
                           const std::string bytes = as_png(sprite, norm(across) * sprite.image->width);
                           out << "<image" << attribute("width", std::to_string(sprite.image->width))
                               << attribute("height", std::to_string(sprite.image->height))
                               << (sprite.image->extension != "png" ? attribute("preserveAspectRatio", "none") : "")
                               << attribute("opacity", number(sprite.opacity))
                               << attribute("transform", "matrix(" + matrix + ")")
                               << attribute("xlink:href", "data:image/png;base64," + to_base64(bytes)) << "/>\n";
                       },
                       [&](const Label& label) {
                           const Vec2 at = camera.to_screen(label.at);
                           const double size = label.size / camera.pixel;
                           out << "<text" << attribute("x", number(at.x)) << attribute("y", number(at.y + 0.35 * size))
                               << attribute("font-size", number(size))
                               << attribute("text-anchor", label.anchor < 0.25   ? "start"
                                                           : label.anchor < 0.75 ? "middle"
                                                                                 : "end")
                               << colour_attributes("fill", label.colour) << ">" << escaped(label.text) << "</text>\n";
                       }},
            item);
    }
    out << "</svg>\n";
}

void write_svg(std::ostream& out, const Sheet& sheet) {
    const auto down = [&](Vec2 point) { return Vec2{point.x, sheet.size.y - point.y}; };
    open_svg(out, sheet.size, "mm");
    for (const FlatPart& part : sheet.parts) {
        out << R"(<g fill="none" stroke="#ff0000" stroke-width="0.1"><title>)" << escaped(part.name) << "</title>\n";
        for (const auto& contour : part.contours)
            out << "<path" << attribute("d", path_data(contour, down) + "Z") << "/>\n";
        for (const Vec2 hole : part.holes)
            out << "<circle" << attribute("cx", number(hole.x)) << attribute("cy", number(down(hole).y))
                << attribute("r", number(sheet.hole_diameter / 2)) << "/>\n";
        const Vec2 at = down(name_place(part));
        out << "</g>\n<text" << attribute("x", number(at.x)) << attribute("y", number(at.y))
            << R"( font-size="3" fill="#0000ff">)" << escaped(part.name) << "</text>\n";
    }
    out << "</svg>\n";
}

void write_dxf(std::ostream& out, const Sheet& sheet) {
    DxfWriter dxf(out);
    for (const FlatPart& part : sheet.parts) {
        for (const auto& contour : part.contours)
            dxf.loop("CUT", contour);
        for (const Vec2 hole : part.holes)
            dxf.circle("CUT", hole, sheet.hole_diameter / 2);
        dxf.text("NAMES", name_place(part), 2.5, part.name);
    }
    dxf.finish();
}

} // namespace mw
