#include "model/edit/cutouts.h"

#include "model/core/error.h"
#include "model/geometry/polygons.h"
#include "model/geometry/region.h"
#include "model/geometry/spline.h"
#include "model/geometry/thinning.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Box box_round(const std::vector<Vec2>& points) {
    Box box;
    for (const Vec2 point : points)
        box.add(point);
    return box;
}

} // namespace

Cutout cutout_of(const Scene& scene, Id part) {
    const Ref<Cutout> own = attached_to<Cutout>(scene, part);
    return own ? scene[own] : Cutout{.target = part};
}

void set_cutout(Scene& scene, Cutout cutout) {
    const Ref<Cutout> own = attached_to<Cutout>(scene, cutout.target);
    const std::string name = tr("{0}, piece", scene.object(cutout.target).name);
    if (cutout.layer == 0 && cutout.bend == 0 && cutout.points.empty())
        scene.erase_if([&](const Object& object) { return object.id == own; });
    else if (own)
        scene[own] = std::move(cutout);
    else
        scene.add(std::move(cutout), Names(scene).claim(name));
}

void give_outline(Scene& scene, Id part, const std::vector<Vec2>& outline) {
    constexpr double steps_across = 1e4;
    const Box box = box_round(outline);
    const double size = norm(box.size());
    // A region has a fixed grid. Making one undoes any crossings.
    const Frame fine{box.centre(), 0, size / steps_across};
    const Boundary edge = size > 0 ? Region::covering({placed(outline, fine.inverse())}).largest_loop() : Boundary();
    if (signed_area(edge) < 1e-4 * steps_across * steps_across)
        throw Error(tr("That outline encloses nothing."));
    std::vector<Vec2> points = thinned(edge, 1);
    for (int tolerance = 2; points.size() > Cutout::most_points; tolerance *= 2)
        points = thinned(edge, tolerance);
    // About its own middle, so that it is turned and scaled there.
    const Frame local = frame_of(scene, part).inverse() * fine;
    set_cutout(scene, {.target = part,
                       .layer = cutout_of(scene, part).layer,
                       .points = placed(std::move(points), {{}, local.angle, local.scale}),
                       .offset = local.origin});
}

void give_picture_outline(Scene& scene, Id part, Ref<Picture> picture, const std::vector<Vec2>& outline) {
    give_outline(scene, part, outline);
    const Cutout free = cutout_of(scene, part);
    Cutout cutout{.target = part, .layer = free.layer, .picture = picture, .picture_width = scene[picture].width};
    cutout.points = placed(own_outline(scene, free), outline_frame(scene, cutout).inverse());
    for (Vec2& point : cutout.points)
        point.x *= scene[picture].flipped ? -1 : 1;
    set_cutout(scene, std::move(cutout));
}

void lay_outline_on(Scene& scene, Id part, std::vector<Vec2> outline) {
    const std::vector<Vec2> joints = positions_of(scene, joints_of(scene.object(part)));
    if (!std::ranges::all_of(joints, [&](Vec2 joint) { return polygon_contains(outline, joint); })) {
        const Frame frame = frame_of(scene, part);
        const Vec2 middle =
            scene.object(part).has(Trait::wheel) ? Vec2{} : box_round(placed(joints, frame.inverse())).centre();
        const Frame centred{middle - box_round(outline).centre()};
        outline = placed(std::move(outline), frame * centred);
    }
    give_outline(scene, part, outline);
}

std::vector<Vec2> outline_along(const PenPath& path) {
    const Spline line = line_of(path);
    std::vector<Vec2> points;
    for (const double place : line.places(1e-4 * norm(path.bounds().size())))
        points.push_back(line.at(place));
    return points;
}

} // namespace mw
