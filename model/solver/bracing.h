// Finds flat triangles among a system's known distances and braces them.
#pragma once

#include "model/solver/equations.h"

namespace mw {

/// Three joints nearly in a line are hardly held by their three distances. This adds rows that hold them exactly.
void brace_flat_triangles(Equations& equations);

} // namespace mw
