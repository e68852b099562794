// The strokes that a path's look and its tools share.
#pragma once

#include "model/parts/path.h"
#include "view/draw/draw_list.h"

namespace mw {

inline constexpr Colour highlighter = rgb(0xfdd663);

/// Its line, or its bare points; the stretches that matter more; and an arrow that shows which way it runs.
void draw_path(DrawList& list, const PenPath& path, Colour colour);
/// The crank angle at each point, or beads at equal times, if its timing counts.
void draw_timing(DrawList& list, const PenPath& path, Colour colour);
/// The region for the pivots, if it has one.
void draw_region(DrawList& list, const PenPath& path);
/// Round, or square at a corner.
void draw_point_handle(DrawList& list, const Waypoint& point, Colour colour);

} // namespace mw
