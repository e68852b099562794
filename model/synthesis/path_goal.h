// What a path asks of a machine.
#pragma once

#include "model/parts/path.h"
#include "model/synthesis/goal.h"

namespace mw {

/// Where only the points count, the goal has exactly those. A line becomes about 120 points at even distances, among
/// them its corners and the ends of each stretch that matters more. The goal is not checked.
Goal goal_of(const PenPath& path);

} // namespace mw
