// Brings the drivers that go by position to where they should be. The solver only moves them on from where they are.
#pragma once

#include "model/machine/machine.h"

namespace mw {

struct Positioning {
    bool has_moved = false;
    /// The drivers that could not get there.
    std::vector<Id> short_of;
};

/// One whose speed a script has set is left alone.
Positioning take_positions(Machine& machine, double time);

} // namespace mw
