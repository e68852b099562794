// A gear, with its teeth outside or, as a ring, inside.
#pragma once

#include "model/parts/base/outline.h"
#include "model/parts/base/surroundings.h"

namespace mw {

struct Gear {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::body | Trait::wheel | Trait::turnable |
                                    Trait::pushable | Trait::owns_pivots;
    static Definition<Gear> definition();

    JointRef centre;
    std::vector<JointRef> pins;
    /// The pitch radius, which alone sets ratios.
    double radius = 0.02;
    int teeth = 20;
    double angle = 0;
    bool internal = false;
    bool held = false;
    BodyRef fastened_to;
    Bulk bulk{0.02};

    bool operator==(const Gear&) const = default;
    double module() const { return 2 * radius / teeth; }
};

/// How many times in a turn a gear looks the same. It is drawn with this many holes, if that is more than one.
int symmetry_of(const Gear& gear);
/// The teeth that have passed `direction`, counted from the centre of one, where they stand in the frame `teeth`.
double teeth_passed(const Gear& gear, const Frame& teeth, double direction);
/// How much thinner than half a pitch teeth of this module are cut, in modules. The module is in the style's units.
double thinning_for(const OutlineStyle& style, double module);

} // namespace mw
