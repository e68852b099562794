// Measures the line of a path.
#pragma once

#include "model/geometry/spline.h"
#include "model/parts/path.h"
#include "tests/support/extremes.h"

#include <functional>

namespace mw::test {

/// Twenty to a span, from its start to its end.
inline std::vector<Vec2> points_along(const PenPath& path) {
    const Spline line = line_of(path);
    std::vector<Vec2> points;
    for (size_t step = 0; step <= 20 * line.spans(); ++step)
        points.push_back(line.at(static_cast<double>(step) / 20));
    return points;
}

/// The largest size that `off` has along it.
inline double worst_along(const PenPath& path, const std::function<double(Vec2)>& off) {
    double worst = 0;
    for (const Vec2 point : points_along(path))
        worst = larger(worst, std::abs(off(point)));
    return worst;
}

inline double length_along(const PenPath& path) {
    const std::vector<Vec2> points = points_along(path);
    double length = 0;
    for (size_t i = 1; i < points.size(); ++i)
        length += distance(points[i - 1], points[i]);
    return length;
}

inline std::vector<Vec2> corners_in(const PenPath& path) {
    std::vector<Vec2> corners;
    for (const Waypoint& point : path.points)
        if (point.corner)
            corners.push_back(point.position);
    return corners;
}

inline PenPath path_through(const std::vector<Vec2>& points, bool closed, Joining joining = Joining::smooth) {
    PenPath path{.closed = closed, .joining = joining};
    for (const Vec2 point : points)
        path.points.push_back({point});
    return path;
}

} // namespace mw::test
