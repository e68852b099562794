// A Geneva wheel, with the pin and the locking disc that it puts on its crank. All their sizes follow from the number
// of slots and the distance between the two axles, so no edit can spoil the fit.
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

struct Geneva {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::body | Trait::wheel | Trait::turnable |
                                    Trait::pushable | Trait::owns_pivots;
    static Definition<Geneva> definition();
    static constexpr bool held = false;

    JointRef centre;
    std::vector<JointRef> pins;
    /// It turns about its first joint.
    RefTo<Trait::turnable> crank;
    int slots = 4;
    /// From the crank's direction to its pin.
    double phase = 0;
    /// About its size. It only scales the solver's coordinate for the angle.
    double radius = 0.04;
    /// The direction of a slot.
    double angle = 0;
    BodyRef fastened_to;
    Bulk bulk{0.02};

    bool operator==(const Geneva&) const = default;
    void mirror() { phase = 0 - phase; }
};

/// Both are scaled by the distance between the axles, as a GenevaShape needs. The crank's points at the pin.
struct GenevaFrames {
    Frame wheel;
    Frame crank;
};

GenevaFrames geneva_frames(const Surroundings& scene, const Geneva& geneva);
/// Turns it by the least angle to where its crank wants it, and brings its `radius` up to date.
void fit_to_crank(const Surroundings& scene, Geneva& geneva);

} // namespace mw
