#include "model/core/geometry.h"

#include <tuple>

namespace mw {

Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = unit(b - a);
    return a + along * std::clamp(dot(point - a, along), 0.0, distance(a, b));
}

Vec2 nearest_on_line(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = unit(b - a);
    return a + along * dot(point - a, along);
}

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

std::vector<Vec2> circle_crossings(Vec2 a, double ra, Vec2 b, double rb) {
    const double apart = distance(a, b);
    if (apart == 0)
        return {};
    const double along = (ra * ra - rb * rb + apart * apart) / (2 * apart);
    const double height_squared = ra * ra - along * along;
    if (height_squared < 0)
        return {};
    const double height = std::sqrt(height_squared);
    return {a + turned({along, height}, unit(b - a)), a + turned({along, -height}, unit(b - a))};
}

} // namespace mw
