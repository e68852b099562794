#include "model/geometry/lattice.h"

namespace mw {

Barycentric locate(std::span<const Vec2> points, std::span<const Triangle> triangles, Vec2 place) {
    Barycentric best;
    for (size_t i = 0; i < triangles.size(); ++i) {
        const auto corners = triangles[i].corners();
        std::array<double, 3> shares{};
        for (size_t k = 0; k < 3; ++k)
            shares.at(k) = cross(points[corners.at((k + 1) % 3)] - place, points[corners.at((k + 2) % 3)] - place);
        const double area = shares[0] + shares[1] + shares[2];
        if (area != 0 && std::ranges::all_of(shares, [&](double share) { return share / area >= 0; }))
            best = {i, corners, {shares[0] / area, shares[1] / area, shares[2] / area}, 0};
    }
    for (size_t i = 0; i < triangles.size() && best.away > 0; ++i) {
        const auto corners = triangles[i].corners();
        for (size_t k = 0; k < 3; ++k) {
            const Vec2 from = points[corners.at(k)];
            const Vec2 to = points[corners.at((k + 1) % 3)];
            const Vec2 nearest = nearest_on_segment(place, from, to);
            if (distance(nearest, place) >= best.away)
                continue;
            best = {i, corners, {}, distance(nearest, place)};
            best.shares.at((k + 1) % 3) = from != to ? std::min(1.0, distance(from, nearest) / distance(from, to)) : 0;
            best.shares.at(k) = 1 - best.shares.at((k + 1) % 3);
        }
    }
    return best;
}

} // namespace mw
