// How quick the force elements could make a motion, whether or not anything sets it off. That bounds an explicit step.
#pragma once

#include "model/solver/motion_state.h"

namespace mw {

/// The highest frequency or rate of decay in this pose, in radians a second, or somewhat more. The system must be
/// linearised in the mass metric.
double quickest_response(MotionState& state);

/// Whether some joints can move while all that has mass stands still.
bool can_move_without_mass(const System& system);

} // namespace mw
