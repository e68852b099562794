// What is drawn to be read: the grid with its scale bar, names and dimensions.
#include "view/draw/scene_drawing.h"

#include "model/core/text.h"
#include "view/draw/dimension_drawing.h"
#include "view/draw/look.h"
#include "view/draw/painter.h"

namespace mw {

void draw_annotations(DrawList& list, const Scene& scene, const Appearance& appearance) {
    if (!appearance.dimensions && !appearance.names && !appearance.offers_dimensions)
        return;
    Painter painter(list, scene, appearance);
    draw_driving_dimensions(painter);
    for (const Object& object : scene.objects()) {
        painter.take(object);
        if (const auto draw = look_of(object).draw_dimensions;
            draw != nullptr && appearance.dimensions && is_shown(scene, object, appearance.display))
            draw(object, painter);
    }
    for (const Object& object : scene.objects()) {
        painter.take(object);
        if (const auto place = look_of(object).name_place;
            place != nullptr && appearance.names && is_shown(scene, object, appearance.display))
            painter.tag(shortened(object.name), place(object, painter), palette::ink);
    }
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
                const Colour colour = i == 0 ? palette::grid_axis : major ? palette::grid_major : palette::grid_minor;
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
