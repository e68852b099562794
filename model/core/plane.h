// The plane: vectors, boxes and similarity transforms. Angles are counter-clockwise radians, y is up.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <vector>

namespace mw {

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double radians(double degrees) {
    return degrees * pi / 180;
}

/// The angle equal to `angle` modulo a turn that lies nearest to `reference`.
inline double unwrap(double angle, double reference) {
    return angle + 2 * pi * std::round((reference - angle) / (2 * pi));
}

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn counter-clockwise.
inline Vec2 perp(Vec2 v) {
    return {-v.y, v.x};
}
inline double norm(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return norm(b - a);
}
inline double angle_of(Vec2 v) {
    return std::atan2(v.y, v.x);
}
inline Vec2 polar(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}
inline Vec2 lerp(Vec2 a, Vec2 b, double share) {
    return a + (b - a) * share;
}
/// The product of two complex numbers: `v` turned and stretched as (1, 0) would be to reach `by`.
inline Vec2 turned(Vec2 v, Vec2 by) {
    return by * v.x + perp(by) * v.y;
}
inline Vec2 rotated(Vec2 v, double angle) {
    return turned(v, polar(1, angle));
}
/// `v` at length 1; the x axis for the zero vector.
inline Vec2 unit(Vec2 v) {
    const double length = norm(v);
    return length > 0 ? v / length : Vec2{1, 0};
}
inline Vec2 capped(Vec2 v, double length) {
    return norm(v) > length ? unit(v) * length : v;
}

Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b);
Vec2 nearest_on_line(Vec2 point, Vec2 a, Vec2 b);

/// An axis-aligned box, empty until a point is added.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    bool empty() const { return low.x > high.x; }
    Vec2 size() const { return empty() ? Vec2{} : high - low; }
    Vec2 centre() const { return empty() ? Vec2{} : lerp(low, high, 0.5); }
    bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    void add(Vec2 p, double margin = 0) {
        low = {std::min(low.x, p.x - margin), std::min(low.y, p.y - margin)};
        high = {std::max(high.x, p.x + margin), std::max(high.y, p.y + margin)};
    }
    void add(const Box& other) {
        if (!other.empty()) {
            add(other.low);
            add(other.high);
        }
    }
};

/// Scales, then turns, then moves.
struct Frame {
    Vec2 origin;
    double angle = 0;
    double scale = 1;

    bool operator==(const Frame&) const = default;
    Frame inverse() const { return {to_local({}), -angle, 1 / scale}; }
    Vec2 to_world(Vec2 local) const { return origin + rotated(local * scale, angle); }
    /// Around the corners of the box.
    Box around(const Box& local) const {
        Box box;
        for (const Vec2 corner : {local.low, local.high, {local.low.x, local.high.y}, {local.high.x, local.low.y}})
            box.add(to_world(corner));
        return local.empty() ? local : box;
    }
    Vec2 to_local(Vec2 world) const { return rotated(world - origin, -angle) / scale; }
    /// This frame applied after `inner`.
    Frame operator*(const Frame& inner) const {
        return {to_world(inner.origin), angle + inner.angle, scale * inner.scale};
    }
};

} // namespace mw
