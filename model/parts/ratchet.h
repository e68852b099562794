// A ratchet wheel, whose saw teeth let a pawl push or hold it in one direction only.
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

struct SawTeeth;

struct Ratchet {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::body | Trait::wheel | Trait::turnable |
                                    Trait::pushable | Trait::owns_pivots;
    static Definition<Ratchet> definition();
    static constexpr bool held = false;

    JointRef centre;
    std::vector<JointRef> pins;
    /// To the tips of the teeth.
    double radius = 0.03;
    int teeth = 18;
    /// The direction of a tooth's face.
    double angle = 0;
    /// The way that its pawls let it turn.
    bool clockwise = false;
    /// The torque of the brake that keeps it from coasting, and the body that this is on.
    double drag = 0.005;
    BodyRef drag_against;
    BodyRef fastened_to;
    Bulk bulk{0.02};

    bool operator==(const Ratchet&) const = default;
    void mirror() { clockwise = !clockwise; }
};

SawTeeth saw_teeth_of(const Ratchet& ratchet);

} // namespace mw
