#include "model/scene/bulk.h"

#include "model/geometry/polygons.h"
#include "model/scene/queries.h"

#include <utility>

namespace mw {
namespace {

void spread_along(Bulk& bulk, Vec2 from, Vec2 to) {
    bulk.centre = lerp(from, to, 0.5);
    bulk.inertia = bulk.mass * dot(to - from, to - from) / 12;
}

/// Sums the triangles from the origin to each side.
void spread_over(Bulk& bulk, const std::vector<Vec2>& corners) {
    const std::vector<Vec2> hull = convex_hull(corners);
    double area = 0;
    Vec2 first_moment;
    double second_moment = 0;
    for (size_t i = 0; i < hull.size(); ++i) {
        const Vec2 a = hull[i];
        const Vec2 b = hull[(i + 1) % hull.size()];
        const double piece = cross(a, b) / 2;
        area += piece;
        first_moment += (a + b) * (piece / 3);
        second_moment += piece * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    }
    const auto farthest_from = [&](Vec2 from) {
        return *std::ranges::max_element(corners, {}, [&](Vec2 corner) { return distance(from, corner); });
    };
    const Vec2 end = farthest_from({});
    if (area <= 1e-9 * dot(end, end)) {
        spread_along(bulk, end, farthest_from(end));
        return;
    }
    bulk.centre = first_moment / area;
    bulk.inertia = bulk.mass * (second_moment / area - dot(bulk.centre, bulk.centre));
}

} // namespace

const Bulk* bulk_of(const Object& object) {
    return object.is<Link>()    ? &object.as<Link>()->bulk
           : object.is<Plate>() ? &object.as<Plate>()->bulk
           : object.is<Gear>()  ? &object.as<Gear>()->bulk
                                : nullptr;
}

Bulk* bulk_of(Object& object) {
    return const_cast<Bulk*>(bulk_of(std::as_const(object)));
}

Bulk resolved_bulk(const Scene& scene, const Object& body) {
    Bulk bulk = *bulk_of(body);
    if (!bulk.uniform)
        return bulk;
    if (const auto* link = body.as<Link>()) {
        spread_along(bulk, {}, {link->length, 0});
    } else if (const auto* gear = body.as<Gear>()) {
        bulk.inertia = bulk.mass * gear->radius * gear->radius * (gear->internal ? 1 : 0.5);
    } else {
        const Frame frame = frame_of(scene, body.id);
        std::vector<Vec2> corners;
        for (const JointRef joint : joints_of(body))
            corners.push_back(frame.to_local(scene.position(joint)));
        spread_over(bulk, corners);
    }
    return bulk;
}

} // namespace mw
