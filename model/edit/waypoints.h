// Edits to the points of a path. Places are those of its line, and on a loop they may lie beyond its ends.
#pragma once

#include "model/parts/path.h"

namespace mw {

/// The weight of a stretch that is marked as mattering more.
inline constexpr double marked_weight = 10;

/// Returns its index.
size_t insert_waypoint(PenPath& path, double place);
/// Throws Error if too few would be left.
void remove_waypoint(PenPath& path, size_t index);

/// Whether the span after this point weighs more than usual.
bool is_marked_after(const PenPath& path, size_t index);
/// Marks the stretch between two places. A line gets a point at each end, unless one is within `reach` of it.
void mark_stretch(PenPath& path, double from, double to, double reach);
/// Takes the mark from this point and from all that are marked in a row with it.
void unmark_stretch(PenPath& path, size_t index);

/// Whether the way from its last point to its first is about as short as the others.
bool looks_closed(const PenPath& path);

} // namespace mw
