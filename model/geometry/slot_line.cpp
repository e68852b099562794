#include "model/geometry/slot_line.h"

#include "model/geometry/circles.h"
#include "model/geometry/spline.h"

namespace mw {
namespace {

/// Of an arc that turns by `sweep`.
double chord_over_arc(double sweep) {
    return sweep == 0 ? 1 : std::sin(sweep / 2) / (sweep / 2);
}

bool stretches_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    // Rounding must not make two stretches of one straight line cross.
    const bool are_parallel = std::abs(cross(b - a, d - c)) <= 1e-9 * distance(a, b) * distance(c, d);
    return !are_parallel && (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0) &&
           (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
}

/// To the right. Inside a bend that is tighter than `offset` the edge would fold over, and those points are left out.
std::vector<Vec2> edge_at(const Contour& line, double offset) {
    std::vector<Vec2> edge;
    double last_place = -1;
    for (const Contour::Sample& sample : line.samples()) {
        const Vec2 point = sample.point.position + sample.point.normal() * offset;
        if (sample.place > last_place && distance(point, line.foot_of(point).point.position) > 0.999 * std::abs(offset))
            edge.push_back(point);
        last_place = sample.place;
    }
    return edge;
}

} // namespace

double sweep_through(Vec2 from, Vec2 through, Vec2 to) {
    return 2 * std::atan2(cross(through - from, to - through), dot(through - from, to - through));
}

Contour::Piece arc_through(Vec2 from, Vec2 through, Vec2 to) {
    const double sweep = sweep_through(from, through, to);
    const Vec2 leaving = rotated(to - from, -sweep / 2) / chord_over_arc(sweep);
    return {[=](double share) {
                const double turn = share * sweep;
                const Vec2 rate = rotated(leaving, turn);
                return ContourPoint::of(from + rotated(leaving, turn / 2) * (share * chord_over_arc(turn)), rate,
                                        perp(rate) * sweep);
            },
            1 + static_cast<int>(std::abs(sweep) / 0.05)};
}

Contour curve_through(std::span<const Vec2> points, bool closed) {
    std::vector<Knot> knots;
    for (const Vec2 point : points)
        knots.push_back({point});
    return {Contour::pieces_of(Spline(std::move(knots), closed)), closed};
}

std::vector<Vec2> polyline_of(const Contour& line) {
    std::vector<Vec2> points;
    double last_place = -1;
    for (const Contour::Sample& sample : line.samples()) {
        if (sample.place > last_place)
            points.push_back(sample.point.position);
        last_place = sample.place;
    }
    return points;
}

bool crosses_itself(const Contour& line) {
    const std::vector<Vec2> points = polyline_of(line);
    for (size_t i = 1; i < points.size(); ++i)
        for (size_t k = i + 2; k < points.size() - (line.is_closed() && i == 1 ? 1 : 0); ++k)
            if (stretches_cross(points[i - 1], points[i], points[k - 1], points[k]))
                return true;
    return false;
}

std::vector<std::vector<Vec2>> edges_beside(const Contour& line, double radius) {
    std::vector<std::vector<Vec2>> edges{edge_at(line, radius), edge_at(line, -radius)};
    if (line.is_closed()) {
        std::erase_if(edges, [](const std::vector<Vec2>& edge) { return edge.size() < 4; });
        for (std::vector<Vec2>& edge : edges)
            if (distance(edge.front(), edge.back()) < 1e-6 * radius)
                edge.pop_back();
        return edges;
    }
    std::vector<Vec2>& edge = edges[0];
    const auto go_round = [&](Vec2 end, Vec2 side) {
        const std::vector<Vec2> half = arc_points(end, radius, angle_of(side), pi);
        edge.insert(edge.end(), half.begin() + 1, half.end() - 1);
    };
    go_round(line.samples().back().point.position, line.samples().back().point.normal());
    edge.insert(edge.end(), edges[1].rbegin(), edges[1].rend());
    go_round(line.samples().front().point.position, -line.samples().front().point.normal());
    return {edge};
}

} // namespace mw
