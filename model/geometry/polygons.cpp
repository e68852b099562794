#include "model/geometry/polygons.h"

#include "model/geometry/circles.h"

#include <tuple>

namespace mw {

bool polygon_contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

std::vector<Vec2> convex_hull(std::vector<Vec2> points) {
    if (points.size() < 3)
        return points;
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::vector<Vec2> hull;
    for (int side = 0; side < 2; ++side) {
        const size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::vector<Vec2> rounded_hull(std::vector<Vec2> points, double radius) {
    const std::vector<Vec2> hull = convex_hull(std::move(points));
    if (hull.size() == 1 || (hull.size() == 2 && hull[0] == hull[1]))
        return circle_points(hull[0], radius, 40);
    std::vector<Vec2> outline;
    for (size_t i = 0; i < hull.size(); ++i) {
        const double from = angle_of(hull[i] - hull[(i + hull.size() - 1) % hull.size()]) - pi / 2;
        const double to = unwrap(angle_of(hull[(i + 1) % hull.size()] - hull[i]) - pi / 2, from + pi / 2);
        std::ranges::copy(arc_points(hull[i], radius, from, to - from), std::back_inserter(outline));
    }
    return outline;
}

std::vector<Vec2> placed(std::vector<Vec2> points, const Frame& frame) {
    for (Vec2& point : points)
        point = frame.to_world(point);
    return points;
}

} // namespace mw
