// Triangles that share their corners, and a picture that is stretched over them.
#pragma once

#include "model/core/plane.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace mw {

struct Triangle {
    int a = 0;
    int b = 0;
    int c = 0;

    bool operator==(const Triangle&) const = default;
    std::array<size_t, 3> corners() const {
        return {static_cast<size_t>(a), static_cast<size_t>(b), static_cast<size_t>(c)};
    }
};

/// A place as a mixture of a triangle's corners.
struct Barycentric {
    size_t triangle = 0;
    std::array<size_t, 3> corners{};
    /// They are not negative, and add up to 1.
    std::array<double, 3> shares{};
    /// From the place that was asked for; 0 if that is in the triangle.
    double away = infinity;

    Vec2 of(std::span<const Vec2> points) const {
        return points[corners[0]] * shares[0] + points[corners[1]] * shares[1] + points[corners[2]] * shares[2];
    }
};

/// The last triangle that has the place, or else the nearest place on any.
Barycentric locate(std::span<const Vec2> points, std::span<const Triangle> triangles, Vec2 place);

struct Lattice {
    /// Of each corner on the picture: 0 to 1 from its left and from its top. They may lie beyond it.
    std::vector<Vec2> shares;
    /// Later ones are drawn over earlier ones.
    std::vector<Triangle> triangles;
};

/// Without a lattice, the picture is rigid.
struct Warp {
    std::shared_ptr<const Lattice> lattice;
    /// Where its corners are.
    std::vector<Vec2> points;

    bool operator==(const Warp& other) const { return points == other.points; }
};

} // namespace mw
