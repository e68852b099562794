// Remembers from which side the drives came to a limit.
//
// Two assemblies meet at a toggle, and within the solver's tolerance of it nothing tells them apart. So a drive that
// stops or turns back there is set back by a hair, to a pose that is clearly on the assembly that it came by.
#pragma once

#include "model/solver/motion_state.h"

namespace mw {

class Approach {
public:
    /// A limit may be near this pose.
    void note(const System& system);
    /// `rates` are those that the drives' rows had on meeting the limit, and zero for drives that have not met it.
    void back_off(MotionState& state, const Vector& rates) const;
    void forget() { *this = {}; }

private:
    Vector latest_;
    /// Well before the latest.
    Vector earlier_;
};

} // namespace mw
