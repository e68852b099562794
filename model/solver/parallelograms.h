// Takes one corner of each parallelogram out of a system's unknowns: d = a - b + c.
//
// By its lengths alone a parallelogram could fold over at its flat pose, so steps would have to close in on each such
// pose. As a sum it has none. A hinged net of n by n joints is left with the 2n - 1 along two of its sides.
#pragma once

#include "model/solver/system.h"

namespace mw {

/// For the loops that are parallelograms in the system's pose, and stay so with the velocities `v`.
Reduction reduce_parallelograms(const System& system, const Vector& v);

} // namespace mw
