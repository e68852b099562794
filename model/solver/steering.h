// What a user's hand does to a mechanism that is in free motion.
#pragma once

#include "model/solver/motion_state.h"

namespace mw {

/// The hand closes a fixed share of the gap each moment, at a bounded speed. What swings about it is calmed.
void steer(System& system, Vector& v, const Hand& hand, double duration);

} // namespace mw
