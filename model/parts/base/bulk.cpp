#include "model/parts/base/bulk.h"

#include "model/geometry/polygons.h"

namespace mw {

Bulk spread_along(Bulk bulk, Vec2 from, Vec2 to) {
    bulk.centre = lerp(from, to, 0.5);
    bulk.inertia = bulk.mass * dot(to - from, to - from) / 12;
    return bulk;
}

/// Sums the triangles from the origin to each side.
Bulk spread_over(Bulk bulk, const std::vector<Vec2>& corners) {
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
    if (area <= 1e-9 * dot(end, end))
        return spread_along(bulk, end, farthest_from(end));
    bulk.centre = first_moment / area;
    bulk.inertia = bulk.mass * (second_moment / area - dot(bulk.centre, bulk.centre));
    return bulk;
}

} // namespace mw
