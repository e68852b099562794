// A weightless spiral spring and damper between two bodies, or a body and the ground. Its torque on its target is
// -(stiffness * twist + damping * its rate).
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

struct TorsionSpring {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::elastic | Trait::accessory;
    static Definition<TorsionSpring> definition();

    BodyRef target;
    /// Nothing means the ground.
    BodyRef base;
    /// The target's angle from the base at which it has no twist, but for `turns`.
    double rest_angle = 0;
    /// Whole turns of twist, which the places of joints cannot tell.
    int turns = 0;
    double stiffness = 0.01;
    double damping = 0;

    bool operator==(const TorsionSpring&) const = default;
    void mirror() {
        rest_angle = 0 - rest_angle;
        turns = -turns;
    }
};

/// Counter-clockwise, in the scene's pose. Only wheels count their turns, so with any other body this is within half a
/// turn of `turns`.
double twist_of(const Surroundings& scene, const TorsionSpring& spring);
/// The joint of its target that it is wound round.
JointRef arbor_of(const Surroundings& scene, const TorsionSpring& spring);

} // namespace mw
