// What is drawn to be read: the grid with its scale bar, names and dimensions.
#include "view/draw/scene_drawing.h"

#include "model/core/text.h"
#include "model/geometry/polygons.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/draw/sizes.h"

namespace mw {
namespace {

constexpr Colour tag_ground = palette::white.faded(0.88);

void draw_name(DrawList& list, const Scene& scene, const Object& object) {
    Vec2 at = middle_of(scene, object);
    const double beside = joint_radius(scene, list.pixel) + 10 * list.pixel;
    if (object.is<Joint>())
        at += Vec2{beside + (text_width(object.name) - 0.6) * 6 * list.pixel, beside};
    else if (const auto* gear = object.as<Gear>())
        at = scene.position(gear->centre) +
             Vec2{0, gear->internal ? gear->radius + 2.4 * gear->module() : 0.6 * gear->radius};
    else if (object.is<Slider, Rack>())
        at.y -= 2 * scene.settings.part_size + 6 * list.pixel;
    else if (object.has(Trait::bar)) {
        const auto ends = positions_of(scene, axis_of(object));
        at = lerp(ends[0], ends[1], 0.7) - perp(unit(ends[1] - ends[0])) * (8 * list.pixel);
    } else if (!object.is<Plate, Spring>())
        return;
    list.tag(shortened(object.name), at, palette::ink, tag_ground);
}

void draw_dimension(DrawList& list, const Scene& scene, Vec2 a, Vec2 b) {
    const Vec2 aside = perp(unit(b - a)) * (scene.settings.part_size / 2 + 16 * list.pixel);
    const Vec2 middle = lerp(a, b, 0.5) + aside;
    for (const Vec2 end : {a, b}) {
        list.line(end + aside * 0.5, end + aside * 1.2, 1, palette::muted);
        list.arrow(middle, end + aside, 1, palette::muted);
    }
    list.tag(display_text(distance(a, b), Quantity::length, scene.settings.length_unit), middle, palette::accent_dark,
             tag_ground);
}

void draw_dimensions(DrawList& list, const Scene& scene, const Object& object) {
    if (object.has(Trait::bar)) {
        draw_dimension(list, scene, scene.position(axis_of(object)[0]), scene.position(axis_of(object)[1]));
    } else if (const auto* gear = object.as<Gear>()) {
        const std::string diameter = display_text(2 * gear->radius, Quantity::length, scene.settings.length_unit);
        const Vec2 at = scene.position(gear->centre) -
                        Vec2{0, gear->internal ? gear->radius + 2.4 * gear->module() : 0.6 * gear->radius};
        list.tag(tr("{0} teeth, Ø {1}", gear->teeth, diameter), at, palette::accent_dark, tag_ground);
    } else if (const auto* plate = object.as<Plate>()) {
        std::vector<Vec2> corners;
        for (const JointRef joint : plate->joints)
            corners.push_back(scene.position(joint));
        corners = convex_hull(std::move(corners));
        for (size_t i = 0; i < corners.size(); ++i)
            draw_dimension(list, scene, corners[(i + 1) % corners.size()], corners[i]);
    }
}

} // namespace

void draw_annotations(DrawList& list, const Scene& scene, const Appearance& appearance) {
    for (const Object& object : scene.objects())
        if (appearance.dimensions && is_shown(object, appearance.display))
            draw_dimensions(list, scene, object);
    for (const Object& object : scene.objects())
        if (appearance.names && is_shown(object, appearance.display))
            draw_name(list, scene, object);
}

double grid_spacing(double pixel, LengthUnit unit) {
    const double one = display_unit(Quantity::length, unit).si;
    return one * round_step(12 * pixel / one);
}

void draw_grid(DrawList& list, const Camera& camera, LengthUnit unit) {
    const double spacing = grid_spacing(camera.pixel, unit);
    const Box view = camera.view();
    for (const bool major : {false, true}) {
        for (const bool upright : {false, true}) {
            const int64_t last = std::llround((upright ? view.high.x : view.high.y) / spacing);
            for (int64_t i = std::llround((upright ? view.low.x : view.low.y) / spacing); i <= last; ++i) {
                if ((i % 5 == 0) != major)
                    continue;
                // On the middle of a pixel, so that it is sharp.
                const Vec2 screen = camera.to_screen(Vec2{1, 1} * (static_cast<double>(i) * spacing));
                const Vec2 at = camera.to_world({std::floor(screen.x) + 0.5, std::floor(screen.y) + 0.5});
                const Colour colour = i == 0 ? rgb(0xcdd7e2) : major ? rgb(0xe3e9f0) : rgb(0xeff3f7);
                if (upright)
                    list.line({at.x, view.low.y}, {at.x, view.high.y}, 1, colour);
                else
                    list.line({view.low.x, at.y}, {view.high.x, at.y}, 1, colour);
            }
        }
    }
    const Vec2 from = camera.to_world({16, camera.size.y - 16});
    const Vec2 to = from + Vec2{5 * spacing, 0};
    const Vec2 tick{0, 5 * camera.pixel};
    list.add(Stroke{{from + tick, from, to, to + tick}, 1.5 * camera.pixel, palette::muted});
    list.add(Label{display_text(5 * spacing, Quantity::length, unit), lerp(from, to, 0.5) + tick * 2.2,
                   12 * camera.pixel, palette::muted});
}

} // namespace mw
