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

/// With no more points than a cutout may have. Holes that thinning leaves nothing of are dropped.
Edges few_pointed_edges(const Region& island) {
    for (double tolerance = 1;; tolerance *= 2) {
        Edges edges;
        size_t count = 0;
        for (const Boundary& loop : island.loops()) {
            Boundary edge = thinned(loop, tolerance);
            if (signed_area(loop) < 0 && -signed_area(edge) < 25 * tolerance * tolerance)
                continue;
            count += edge.size();
            edges.insert(signed_area(loop) > 0 ? edges.begin() : edges.end(), std::move(edge));
        }
        if (count <= Cutout::most_points)
            return edges;
    }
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

void give_outline(Scene& scene, Id part, const Edges& outline) {
    constexpr double steps_across = 1e4;
    const Box box = outline.empty() ? Box() : box_round(outline[0]);
    const double size = norm(box.size());
    // A region has a fixed grid. Making one undoes any crossings.
    const Frame fine{box.centre(), 0, size / steps_across};
    Edges scaled;
    for (size_t i = 0; size > 0 && i < outline.size(); ++i)
        scaled.push_back(placed(outline[i], fine.inverse()));
    const std::vector<Region> islands =
        scaled.empty()
            ? std::vector<Region>()
            : (Region::covering({scaled[0]}) - Region::covering({scaled.begin() + 1, scaled.end()})).islands();
    if (islands.empty() || islands.back().area() < 1e-4 * steps_across * steps_across)
        throw Error(tr("That outline encloses nothing."));
    // About its own middle, so that it is turned and scaled there.
    const Frame local = frame_of(scene, part).inverse() * fine;
    Cutout cutout{.target = part, .layer = cutout_of(scene, part).layer, .offset = local.origin};
    cutout.set_edges(few_pointed_edges(islands.back()),
                     [&](Vec2 point) { return rotated(point * local.scale, local.angle); });
    set_cutout(scene, std::move(cutout));
}

void give_picture_outline(Scene& scene, Id part, Ref<Picture> picture, const Edges& outline) {
    give_outline(scene, part, outline);
    const Cutout free = cutout_of(scene, part);
    Cutout cutout{.target = part, .layer = free.layer, .picture = picture, .picture_width = scene[picture].width};
    const Frame frame = outline_frame(scene, cutout);
    cutout.set_edges(own_outline(scene, free), [&](Vec2 point) {
        const Vec2 local = frame.to_local(point);
        return Vec2{scene[picture].flipped ? -local.x : local.x, local.y};
    });
    set_cutout(scene, std::move(cutout));
}

void lay_outline_on(Scene& scene, Id part, Edges outline) {
    const std::vector<Vec2> joints = positions_of(scene, joints_of(scene.object(part)));
    if (!std::ranges::all_of(joints, [&](Vec2 joint) { return polygon_contains(outline.at(0), joint); })) {
        const Frame frame = frame_of(scene, part);
        const Vec2 middle =
            scene.object(part).has(Trait::wheel) ? Vec2{} : box_round(placed(joints, frame.inverse())).centre();
        const Frame centred{middle - box_round(outline[0]).centre()};
        for (std::vector<Vec2>& edge : outline)
            edge = placed(std::move(edge), frame * centred);
    }
    give_outline(scene, part, outline);
}

Edges outline_along(const PenPath& path) {
    const Spline line = line_of(path);
    std::vector<Vec2> points;
    for (const double place : line.places(1e-4 * norm(path.bounds().size())))
        points.push_back(line.at(place));
    return {points};
}

} // namespace mw
