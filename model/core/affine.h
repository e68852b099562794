// Maps of the plane that keep straight lines straight, and may stretch, shear or mirror it.
#pragma once

#include "model/core/plane.h"

namespace mw {

/// Takes (1, 0) to `origin + x` and (0, 1) to `origin + y`.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    bool operator==(const Affine&) const = default;
    Vec2 operator()(Vec2 point) const { return origin + x * point.x + y * point.y; }
    /// This applied after `inner`.
    Affine operator*(const Affine& inner) const {
        const Affine linear{x, y};
        return {linear(inner.x), linear(inner.y), (*this)(inner.origin)};
    }
    /// Of one that flattens the plane, nothing is finite.
    Affine inverse() const {
        const double area = cross(x, y);
        const Affine linear{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area};
        return {linear.x, linear.y, -linear(origin)};
    }

    static Affine shift(Vec2 by) { return {.origin = by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turn(double angle) { return of({{}, angle}); }
    static Affine of(const Frame& frame) {
        const Vec2 axis = polar(frame.scale, frame.angle);
        return {axis, perp(axis), frame.origin};
    }
};

} // namespace mw
