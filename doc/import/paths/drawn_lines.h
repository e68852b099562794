// The lines of an SVG or DXF drawing, and the path that they come to.
#pragma once

#include "doc/import/paths/path_files.h"

#include <array>
#include <functional>

namespace mw {

/// Takes (1, 0) to `origin + x` and (0, 1) to `origin + y`.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    Vec2 operator()(Vec2 point) const { return origin + x * point.x + y * point.y; }
    /// This applied after `inner`.
    Affine operator*(const Affine& inner) const {
        const Affine linear{x, y};
        return {linear(inner.x), linear(inner.y), (*this)(inner.origin)};
    }
    static Affine shift(Vec2 by) { return {.origin = by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turn(double angle) { return {polar(1, angle), perp(polar(1, angle))}; }
};

/// A cubic Bézier curve, by its control points.
using Cubic = std::array<Vec2, 4>;

/// Each function that adds to it throws Error once there is too much, or a point is too far out.
class DrawnLines {
public:
    /// Takes what is added to metres, with y up.
    Affine placing;

    /// A curve that starts where the last one ended goes on with its line, unless this comes between them.
    void lift_pen() { is_lifted_ = true; }
    void add_line(Vec2 from, Vec2 to);
    void add_cubic(Cubic curve);
    /// Of the ellipse that `ellipse` makes of the unit circle.
    void add_arc(const Affine& ellipse, double from, double sweep);
    /// Any smooth curve, for shares from 0 to 1, as this many cubics.
    void add_curve(const std::function<Vec2(double)>& curve, int pieces);

    /// Joins lines whose ends meet, passes over a frame around all the rest, and takes the longest.
    ImportedPath path() const;

private:
    std::vector<std::vector<Cubic>> lines_;
    size_t curves_ = 0;
    bool is_lifted_ = true;
};

} // namespace mw
