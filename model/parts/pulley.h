// A wheel for a belt, a chain or a rope: a pulley, a sprocket, or the drum of a winch.
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

struct Pulley {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::body | Trait::wheel | Trait::turnable |
                                    Trait::pushable | Trait::owns_pivots;
    static Definition<Pulley> definition();

    /// Of one that has any.
    static constexpr int fewest_teeth = 6;
    static constexpr int most_teeth = 2000;

    JointRef centre;
    std::vector<JointRef> pins;
    /// To the middle of the belt.
    double radius = 0.02;
    /// With any, it is a sprocket or a timing pulley.
    int teeth = 0;
    double angle = 0;
    bool held = false;
    BodyRef fastened_to;
    Bulk bulk{0.02};

    bool operator==(const Pulley&) const = default;
    /// From tooth to tooth, along its circle. It must have some.
    double pitch() const { return 2 * pi * radius / teeth; }
};

} // namespace mw
