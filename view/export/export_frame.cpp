#include "view/export/export_frame.h"

#include "model/edit/pictures.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "view/draw/scene_drawing.h"

namespace mw {

Box figure_bounds(const Scene& shown) {
    std::array<Box, 2> boxes;
    for (const Object& object : shown.objects())
        if (is_visible(shown, object) && !is_scenery(object))
            boxes.at(object.is<Picture>() ? 0 : 1).add(bounds_of(shown, object));
    return boxes[0].empty() ? boxes[1] : boxes[0];
}

Ref<Viewfinder> fit_export_frame(Scene& scene, const std::shared_ptr<const Scene>& mechanism) {
    constexpr double longest_look = 20;
    const Box standing = figure_bounds(Simulation({scene, mechanism}).shown());
    Box box = standing;
    for (const Object& object : scene.objects()) {
        if (!is_playable(object))
            continue;
        const Clip& clip = *object.as<Clip>();
        // A loop takes a second round, in which its springs are swinging.
        for (Simulation run({scene, mechanism, object.id});
             run.time() < std::min(longest_look, clip.duration * (clip.loops ? 2 : 1)) + 0.02; run.step())
            box.add(Frame{{-run.figure().travel(), 0}}.around(figure_bounds(run.shown())));
    }
    const bool is_new = !first_of<Viewfinder>(scene);
    const Ref<Viewfinder> id =
        is_new ? scene.add(Viewfinder(), Names(scene).claim(tr("Export frame"))) : first_of<Viewfinder>(scene);
    Viewfinder& frame = scene[id];
    frame.centre = box.centre();
    frame.size = box.size() + Vec2{1, 1} * std::max(0.04 * norm(box.size()), scene.settings.part_size / 4);
    if (is_new)
        frame.pixels =
            static_cast<int>(std::clamp(frame.size.y / usual_pixel(scene).value_or(frame.size.y / 256), 64.0, 512.0));
    frame.size.x = std::ceil(frame.size.x / frame.size.y * frame.pixels) * frame.size.y / frame.pixels;
    const JointRef root = root_of(scene);
    frame.pivot = {root ? scene.position(root).x + scene.settings.motion.shift.x : standing.centre().x,
                   standing.empty() ? 0 : standing.low.y};
    return id;
}

const Viewfinder* frame_for(const Scene& scene, const ExportOptions& options) {
    return options.uses_frame ? scene.get<Viewfinder>(first_of<Viewfinder>(scene)) : nullptr;
}

ExportOptions sized_for(const Scene& scene, ExportOptions options) {
    if (const Viewfinder* frame = frame_for(scene, options); frame != nullptr && options.takes_size_of_frame) {
        options.width = frame->pixels_across();
        options.height = frame->pixels;
    }
    return options;
}

Camera camera_through(const Viewfinder& frame, const ExportOptions& options) {
    Camera camera{.size = {1.0 * options.width, 1.0 * options.height}};
    camera.fit(frame.box(), 0);
    return camera;
}

} // namespace mw
