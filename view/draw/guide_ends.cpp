#include "view/draw/guide_ends.h"

#include "model/scene/queries.h"
#include "view/draw/scene_drawing.h"

namespace mw {

std::array<Vec2, 2> guide_ends(const Scene& scene, const Guide& guide, const GuideTravels* travels) {
    const Frame frame = frame_between(scene, guide.a, guide.b);
    Range span{0, distance(frame.origin, scene.position(guide.b))};
    for (const Object& object : scene.objects()) {
        if (!object.has(Trait::slides) || scene.get<Guide>(rail_of(object)) != &guide)
            continue;
        const auto* slider = object.as<Slider>();
        const double overhang = slider != nullptr ? slider_extent(scene, *slider).x : 0;
        const auto cover = [&](Range range) {
            span = {std::min(span.low, range.low - overhang), std::max(span.high, range.high + overhang)};
        };
        const double now = travel_of(scene, object.id);
        cover({now, now});
        if (travels != nullptr && travels->contains(object.id))
            cover(travels->at(object.id));
        if (slider != nullptr && slider->has_stops)
            cover({slider->low_stop, slider->high_stop});
    }
    return {frame.to_world({span.low, 0}), frame.to_world({span.high, 0})};
}

Box guide_bounds(const Scene& scene, const GuideTravels& travels, Display display) {
    Box box;
    for (const Object& object : scene.objects())
        if (const auto* guide = object.as<Guide>(); guide != nullptr && is_shown(scene, object, display))
            for (const Vec2 end : guide_ends(scene, *guide, &travels))
                box.add(end);
    return box;
}

} // namespace mw
