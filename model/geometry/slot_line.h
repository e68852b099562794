// The middle line of a slot, and the edges that run beside it.
#pragma once

#include "model/geometry/contour.h"

namespace mw {

/// How far the tangent turns along the arc from `from` through `through` to `to`.
double sweep_through(Vec2 from, Vec2 through, Vec2 to);
/// That arc, which is exact however flat it is.
Contour::Piece arc_through(Vec2 from, Vec2 through, Vec2 to);
/// The smooth curve through two or more points.
Contour curve_through(std::span<const Vec2> points, bool closed);

/// Its samples' positions, none of them twice in a row.
std::vector<Vec2> polyline_of(const Contour& line);
bool crosses_itself(const Contour& line);
/// What a cutter of this radius leaves along it: one edge with round ends, or for a loop one on each side.
std::vector<std::vector<Vec2>> edges_beside(const Contour& line, double radius);

} // namespace mw
