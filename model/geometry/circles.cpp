#include "model/geometry/circles.h"

namespace mw {

std::vector<Vec2> arc_points(Vec2 centre, double radius, double from, double sweep) {
    const int count = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / radians(9))));
    std::vector<Vec2> points;
    for (int i = 0; i <= count; ++i)
        points.push_back(centre + polar(radius, from + sweep * i / count));
    return points;
}

std::vector<Vec2> circle_points(Vec2 centre, double radius, int count) {
    std::vector<Vec2> points(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i)
        points[static_cast<size_t>(i)] = centre + polar(radius, 2 * pi * i / count);
    return points;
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
