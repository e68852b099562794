#include "model/geometry/heat_weights.h"

#include "model/core/property.h"

#include <Eigen/SparseCholesky>

#include <queue>

namespace mw {
namespace {

using Segment2 = std::array<Vec2, 2>;

struct Nearest {
    double away = infinity;
    size_t segment = 0;
};

double distance_from(Vec2 point, const Segment2& segment) {
    return distance(point, nearest_on_segment(point, segment[0], segment[1]));
}

bool lies_on(const Segment2& segment, const std::array<Vec2, 3>& corners) {
    Range inside{0, 1}; // the stretch of it that is left of all three sides
    for (size_t k = 0; k < 3; ++k) {
        const Vec2 side = corners.at((k + 1) % 3) - corners.at(k);
        const double first = cross(side, segment[0] - corners.at(k));
        const double last = cross(side, segment[1] - corners.at(k));
        if (first < 0 && last < 0)
            return false;
        if (first < 0)
            inside.low = std::max(inside.low, first / (first - last));
        if (last < 0)
            inside.high = std::min(inside.high, first / (first - last));
    }
    return inside.low <= inside.high;
}

/// Dijkstra's search along the edges, from the triangles that the segments lie on.
class NearestSearch {
public:
    NearestSearch(const EvenMesh& mesh, std::span<const Segment2> segments)
        : nearest(mesh.points.size()), points_(mesh.points), segments_(segments), neighbours_(mesh.points.size()) {
        for (const Triangle& triangle : mesh.triangles) {
            const auto corners = triangle.corners();
            for (size_t k = 0; k < 3; ++k)
                neighbours_[corners.at(k)].insert(neighbours_[corners.at(k)].end(),
                                                  {corners.at((k + 1) % 3), corners.at((k + 2) % 3)});
            for (size_t i = 0; i < segments.size(); ++i)
                if (lies_on(segments[i], {points_[corners[0]], points_[corners[1]], points_[corners[2]]}))
                    for (const size_t corner : corners)
                        offer(corner, {distance_from(points_[corner], segments[i]), i});
        }
        spread();
        for (size_t point = 0; point < points_.size(); ++point)
            if (nearest[point].away == infinity)
                adopt_island(point, segments);
    }

    std::vector<Nearest> nearest;

private:
    void offer(size_t point, Nearest candidate) {
        if (candidate.away >= nearest[point].away)
            return;
        nearest[point] = candidate;
        waiting_.emplace(-candidate.away, point);
    }

    void spread() {
        while (!waiting_.empty()) {
            const size_t point = waiting_.top().second;
            waiting_.pop();
            const auto& [start, end] = segments_[nearest[point].segment];
            for (const size_t next : neighbours_[point]) {
                // The way back past its start counts threefold, so that a thigh leaves the belly to the body.
                const double toll = dot(points_[next] - start, end - start) < 0 ? 3 : 1;
                offer(next,
                      {nearest[point].away + toll * distance(points_[point], points_[next]), nearest[point].segment});
            }
        }
    }

    /// A piece with no segment on it goes whole with the one that it comes nearest to.
    void adopt_island(size_t first, std::span<const Segment2> segments) {
        std::vector<size_t> island{first};
        nearest[first].away = 0;
        Nearest best;
        for (size_t i = 0; i < island.size(); ++i) {
            for (size_t k = 0; k < segments.size(); ++k)
                if (const double away = distance_from(points_[island[i]], segments[k]); away < best.away)
                    best = {away, k};
            for (const size_t next : neighbours_[island[i]])
                if (std::exchange(nearest[next].away, 0) == infinity)
                    island.push_back(next);
        }
        for (const size_t point : island)
            nearest[point] = {0, best.segment};
    }

    std::span<const Vec2> points_;
    std::span<const Segment2> segments_;
    std::vector<std::vector<size_t>> neighbours_;
    std::priority_queue<std::pair<double, size_t>> waiting_;
};

} // namespace

std::vector<std::vector<double>> heat_weights(const EvenMesh& mesh, std::span<const Segment2> segments) {
    const auto count = static_cast<Eigen::Index>(mesh.points.size());
    const std::vector<Nearest> nearest = NearestSearch(mesh, segments).nearest;
    std::vector<Eigen::Triplet<double>> entries;
    std::vector<double> areas(mesh.points.size());
    for (const Triangle& triangle : mesh.triangles) {
        const auto corners = triangle.corners();
        for (size_t k = 0; k < 3; ++k) {
            const size_t i = corners.at((k + 1) % 3);
            const size_t j = corners.at((k + 2) % 3);
            const Vec2 u = mesh.points[i] - mesh.points[corners.at(k)];
            const Vec2 v = mesh.points[j] - mesh.points[corners.at(k)];
            // Half the cotangent. It is kept positive, so that no weight leaves the range from 0 to 1.
            const double conductance = std::clamp(dot(u, v) / (2 * std::abs(cross(u, v)) + 1e-300), 1e-3, 1e3);
            for (const auto& [from, to] : {std::pair(i, j), {j, i}}) {
                entries.emplace_back(from, from, conductance);
                entries.emplace_back(from, to, -conductance);
            }
            areas[corners.at(k)] += std::abs(cross(u, v)) / 6;
        }
    }
    // The heat falls with the square of the distance, which counts as no less than a triangle or two.
    Eigen::MatrixXd sources = Eigen::MatrixXd::Zero(count, std::ssize(segments));
    for (size_t i = 0; i < areas.size(); ++i) {
        const double heat = areas[i] > 0 ? 3 * areas[i] / std::pow(nearest[i].away + std::sqrt(areas[i]), 2) : 1;
        entries.emplace_back(i, i, heat);
        sources(static_cast<Eigen::Index>(i), static_cast<Eigen::Index>(nearest[i].segment)) = heat;
    }
    Eigen::SparseMatrix<double> matrix(count, count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(matrix);
    std::vector<std::vector<double>> weights;
    for (Eigen::Index i = 0; i < sources.cols(); ++i) {
        const Eigen::VectorXd column = solver.solve(Eigen::VectorXd(sources.col(i)));
        weights.emplace_back(column.begin(), column.end());
    }
    return weights;
}

} // namespace mw
