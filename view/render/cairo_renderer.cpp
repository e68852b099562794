#include "view/render/cairo_renderer.h"

#include "doc/image/pixel_cache.h"
#include "view/render/picture_detail.h"
#include "view/render/sprite_raster.h"
#include "view/render/text_raster.h"

#include <cairo-pdf.h>
#include <cairo.h>

#include <ostream>

namespace mw {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Cairo takes no constant data, though it only reads a source.
Surface surface_over(const Pixels& pixels) {
    auto* data = reinterpret_cast<unsigned char*>(const_cast<uint32_t*>(pixels.values.data()));
    return {
        cairo_image_surface_create_for_data(data, CAIRO_FORMAT_ARGB32, pixels.width, pixels.height, 4 * pixels.width),
        cairo_surface_destroy};
}

class CairoRenderer {
public:
    /// It takes over one reference to `context`.
    CairoRenderer(cairo_t* context, const Camera& camera, PictureDetail detail, bool on_paper)
        : owner_(context, cairo_destroy), cr_(owner_.get()), camera_(camera), detail_(std::move(detail)),
          on_paper_(on_paper) {
        if (on_paper)
            cairo_scale(cr_, 0.75, 0.75);
        cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
        cairo_set_fill_rule(cr_, CAIRO_FILL_RULE_EVEN_ODD);
    }

    void run(const DrawList& list) {
        use(list.background);
        if (list.background.alpha > 0)
            cairo_paint(cr_);
        for (const Primitive& item : list.items)
            std::visit([this](const auto& primitive) { draw(primitive); }, item);
    }

private:
    void use(Colour colour) {
        cairo_set_source_rgba(cr_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
    }

    void finish(const Paint& paint) {
        use(paint.fill);
        if (paint.fill.alpha > 0)
            cairo_fill_preserve(cr_);
        use(paint.edge);
        cairo_set_line_width(cr_, paint.edge_width / camera_.pixel);
        if (paint.edge.alpha > 0 && paint.edge_width > 0)
            cairo_stroke(cr_);
        cairo_new_path(cr_);
    }

    /// Cairo's coordinates are fixed-point, and wrap around beyond a few million pixels.
    Vec2 on_screen(Vec2 world) const {
        const Vec2 at = camera_.to_screen(world);
        return {std::clamp(at.x, -1e6, 1e6), std::clamp(at.y, -1e6, 1e6)};
    }

    void trace(const std::vector<Vec2>& points, const Frame& frame) {
        const Vec2 axis = polar(frame.scale, frame.angle);
        cairo_new_sub_path(cr_);
        for (const Vec2 point : points) {
            const Vec2 at = on_screen(frame.origin + turned(point, axis));
            cairo_line_to(cr_, at.x, at.y);
        }
    }

    void draw(const Capsule& capsule) {
        const Vec2 a = on_screen(capsule.a);
        const Vec2 b = on_screen(capsule.b);
        const double ra = std::min(capsule.radius_a / camera_.pixel, 1e5);
        const double rb = std::min(capsule.radius_b / camera_.pixel, 1e5);
        const double heading = angle_of(b - a);
        const double spread = a == b ? pi / 2 : std::acos(std::clamp((ra - rb) / distance(a, b), -1.0, 1.0));
        cairo_arc(cr_, a.x, a.y, ra, heading + spread, heading + 2 * pi - spread);
        cairo_arc(cr_, b.x, b.y, rb, heading - spread, heading + spread);
        cairo_close_path(cr_);
        finish(capsule.paint);
    }

    void draw(const Area& area) {
        for (const auto& contour : area.shape->contours) {
            trace(contour, area.frame);
            cairo_close_path(cr_);
        }
        finish(area.paint);
    }

    void draw(const Stroke& stroke) {
        trace(stroke.points, {});
        finish({{}, stroke.colour, stroke.width});
    }

    /// `across` and `down` are the sides of the picture on screen.
    void blit(const Pixels& pixels, Vec2 corner, Vec2 across, Vec2 down, double opacity, Vec2 covers = {1, 1}) {
        if (!(std::abs(cross(across, down)) > 1e-6))
            return; // a singular matrix would put the context out of order
        const Vec2 size{covers.x * pixels.width, covers.y * pixels.height};
        const cairo_matrix_t placing{across.x / size.x, across.y / size.x, down.x / size.y,
                                     down.y / size.y,   corner.x,          corner.y};
        cairo_save(cr_);
        cairo_transform(cr_, &placing);
        const Surface source = surface_over(pixels);
        cairo_set_source_surface(cr_, source.get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr_), CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(cairo_get_source(cr_), CAIRO_EXTEND_PAD);
        cairo_rectangle(cr_, 0, 0, size.x, size.y);
        cairo_clip(cr_);
        cairo_paint_with_alpha(cr_, opacity);
        cairo_restore(cr_);
    }

    void draw(const Sprite& sprite) {
        const auto sized = detail_.find(sprite.image.shared().get());
        if (sized == detail_.end())
            return;
        if (sprite.warp.lattice || sprite.mask) {
            const FlatSprite flat = flatten_sprite(sprite, camera_, on_paper_ ? paper_density : 1);
            blit(flat.pixels, flat.corner, {flat.pixels.width * flat.pixel, 0}, {0, flat.pixels.height * flat.pixel},
                 sprite.opacity);
            return;
        }
        const Vec2 corner = on_screen(sprite.corners[0]);
        const Vec2 across = on_screen(sprite.corners[1]) - corner;
        // Halvings stand in for Cairo's own good filter, which is far slower. One image may be drawn at several sizes.
        const int halvings = std::max(sized->second.halvings,
                                      halvings_for(sprite.image, norm(across) * (on_paper_ ? paper_density : 1)));
        std::shared_ptr<const Pixels> pixels = pixels_of(sprite.image, halvings);
        if (sprite.is_recoloured())
            pixels = std::make_shared<const Pixels>(recoloured(*pixels, sprite.tint, sprite.wash));
        blit(*pixels, corner, across, on_screen(sprite.corners[3]) - corner, sprite.opacity,
             covered_share(sprite.image, halvings));
    }

    bool write(const Label& label) {
        const Vec2 at = on_screen(label.at);
        cairo_save(cr_);
        cairo_translate(cr_, at.x, at.y);
        use(label.colour);
        const bool is_written = write_as_text(cr_, label, camera_);
        cairo_restore(cr_);
        return is_written;
    }

    void draw(const Label& label) {
        if (label.angle != 0) {
            const Vec2 at = on_screen(label.at);
            cairo_save(cr_);
            cairo_translate(cr_, at.x, at.y);
            cairo_rotate(cr_, -label.angle);
            cairo_translate(cr_, -at.x, -at.y);
            draw(Label{label.text, label.at, label.size, label.colour, label.anchor});
            cairo_restore(cr_);
            return;
        }
        if (on_paper_ && write(label))
            return;
        const double density = std::min(on_paper_ ? 6.0 : 1.0, greatest_density(label, camera_));
        const PlacedText text = rasterise(label, camera_.denser(density));
        blit(*text.pixels, text.corner / density, {text.pixels->width / density, 0}, {0, text.pixels->height / density},
             1);
    }

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
    cairo_t* cr_;
    Camera camera_;
    PictureDetail detail_;
    bool on_paper_;
};

} // namespace

Pixels render_pixels(const DrawList& list, const Camera& camera, Purpose purpose) {
    Pixels pixels(std::max(1, static_cast<int>(std::lround(camera.size.x))),
                  std::max(1, static_cast<int>(std::lround(camera.size.y))));
    CairoRenderer(cairo_create(surface_over(pixels).get()), camera,
                  (purpose == Purpose::screen ? affordable_detail : needed_detail)(list, camera, 1), false)
        .run(list);
    return pixels;
}

void render_on_paper(cairo_t* context, const DrawList& list, const Camera& camera) {
    // Cairo keeps a copy of every picture until the page is done.
    CairoRenderer(cairo_reference(context), camera, affordable_detail(list, camera, paper_density), true).run(list);
}

void render_pdf(std::ostream& out, const DrawList& list, const Camera& camera) {
    render_pdf(
        out, 1, [&](size_t) { return list; }, camera);
}

void render_pdf(std::ostream& out, size_t count, const std::function<DrawList(size_t)>& page, const Camera& camera) {
    std::string bytes; // an exception from the stream could not pass through Cairo
    const auto append = [](void* target, const unsigned char* data, unsigned size) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    };
    const Surface file(cairo_pdf_surface_create_for_stream(append, &bytes, 0.75 * camera.size.x, 0.75 * camera.size.y),
                       cairo_surface_destroy);
    for (size_t i = 0; i < count; ++i) {
        const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(file.get()), cairo_destroy);
        render_on_paper(context.get(), page(i), camera);
        cairo_show_page(context.get());
    }
    cairo_surface_finish(file.get());
    if (cairo_surface_status(file.get()) != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error(cairo_status_to_string(cairo_surface_status(file.get())));
    out << bytes;
}

} // namespace mw
