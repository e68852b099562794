#include "model/geometry/triangulation.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <boost/polygon/point_data.hpp>
#include <boost/polygon/voronoi.hpp>

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace mw {
namespace {

using GridPoint = boost::polygon::point_data<int>;
using Corners = std::array<size_t, 3>;

/// Finer than a Region's, so that a point which halves an edge lies on it.
constexpr double triangle_grid = 16'000;

uint64_t edge_key(size_t from, size_t to) {
    return uint64_t{from} << 32U | to;
}

/// The dual of the Voronoi diagram, whose predicates are exact. Points on one circle make a fan.
std::vector<Corners> delaunay_triangles(const std::vector<GridPoint>& points) {
    boost::polygon::voronoi_diagram<double> diagram;
    boost::polygon::construct_voronoi(points.begin(), points.end(), &diagram);
    std::vector<Corners> triangles;
    for (const auto& vertex : diagram.vertices()) {
        const auto* first = vertex.incident_edge();
        for (const auto* edge = first->rot_next(); edge->rot_next() != first; edge = edge->rot_next())
            triangles.push_back({first->cell()->source_index(), edge->cell()->source_index(),
                                 edge->rot_next()->cell()->source_index()});
    }
    return triangles;
}

/// The triangle to the left of each edge.
using EdgeOwners = std::unordered_map<uint64_t, size_t>;

EdgeOwners owners_of_edges(const std::vector<Corners>& triangles) {
    EdgeOwners owners;
    owners.reserve(3 * triangles.size());
    for (size_t i = 0; i < triangles.size(); ++i)
        for (size_t k = 0; k < 3; ++k)
            owners[edge_key(triangles[i][k], triangles[i][(k + 1) % 3])] = i;
    return owners;
}

/// Returns whether there were any.
bool halve_missing_edges(std::vector<std::vector<size_t>>& loops, std::vector<GridPoint>& points,
                         const EdgeOwners& owners) {
    const size_t count = points.size();
    for (std::vector<size_t>& loop : loops) {
        std::vector<size_t> finer;
        for (size_t i = 0; i < loop.size(); ++i) {
            const size_t from = loop[i];
            const size_t to = loop[(i + 1) % loop.size()];
            finer.push_back(from);
            if (owners.contains(edge_key(from, to)) || owners.contains(edge_key(to, from)))
                continue;
            finer.push_back(points.size());
            points.emplace_back(std::midpoint(points[from].x(), points[to].x()),
                                std::midpoint(points[from].y(), points[to].y()));
        }
        loop = std::move(finer);
    }
    return points.size() > count;
}

/// Floods in from the hull, changing sides at each loop.
std::vector<Corners> enclosed_triangles(const std::vector<Corners>& triangles, const EdgeOwners& owners,
                                        const std::vector<std::vector<size_t>>& loops) {
    std::unordered_set<uint64_t> borders;
    for (const std::vector<size_t>& loop : loops)
        for (size_t i = 0, before = loop.size() - 1; i < loop.size(); before = i++)
            borders.insert({edge_key(loop[before], loop[i]), edge_key(loop[i], loop[before])});
    std::vector<std::pair<size_t, bool>> waiting;
    for (size_t i = 0; i < triangles.size() && waiting.empty(); ++i)
        for (size_t k = 0; k < 3; ++k)
            if (const uint64_t back = edge_key(triangles[i][(k + 1) % 3], triangles[i][k]); !owners.contains(back))
                waiting.emplace_back(i, borders.contains(back));
    std::vector<bool> is_seen(triangles.size());
    std::vector<Corners> enclosed;
    while (!waiting.empty()) {
        const auto [index, is_inside] = waiting.back();
        waiting.pop_back();
        if (is_seen[index])
            continue;
        is_seen[index] = true;
        if (is_inside)
            enclosed.push_back(triangles[index]);
        for (size_t k = 0; k < 3; ++k) {
            const uint64_t back = edge_key(triangles[index][(k + 1) % 3], triangles[index][k]);
            if (const auto next = owners.find(back); next != owners.end())
                waiting.emplace_back(next->second, is_inside != borders.contains(back));
        }
    }
    return enclosed;
}

} // namespace

Triangulation triangulate(const std::vector<Boundary>& loops, const std::vector<Vec2>& inner) {
    constexpr int most_rounds = 20;
    Triangulation result;
    std::vector<GridPoint> points;
    const auto on_grid = [](double value) { return std::round(value * 1000) * (triangle_grid / 1000); };
    const Vec2 origin = loops.empty() ? Vec2{} : Vec2{on_grid(loops[0][0].x), on_grid(loops[0][0].y)};
    for (const Boundary& loop : loops) {
        std::vector<size_t>& indices = result.loops.emplace_back();
        for (const Vec2 point : loop) {
            indices.push_back(points.size());
            points.emplace_back(static_cast<int>(on_grid(point.x) - origin.x),
                                static_cast<int>(on_grid(point.y) - origin.y));
        }
    }
    for (const Vec2 point : inner)
        points.emplace_back(static_cast<int>(on_grid(point.x) - origin.x),
                            static_cast<int>(on_grid(point.y) - origin.y));
    const size_t most_points = 50 * points.size() + 20'000;
    for (int round = 0; round < most_rounds && points.size() < most_points; ++round) {
        const std::vector<Corners> triangles = delaunay_triangles(points);
        const EdgeOwners owners = owners_of_edges(triangles);
        if (halve_missing_edges(result.loops, points, owners))
            continue;
        result.triangles = enclosed_triangles(triangles, owners, result.loops);
        for (const GridPoint& point : points)
            result.points.push_back((origin + Vec2{1.0 * point.x(), 1.0 * point.y()}) / triangle_grid);
        return result;
    }
    throw Error(tr("its edges touch each other"));
}

} // namespace mw
