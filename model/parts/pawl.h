// A pawl: a weightless strut that lies on a ratchet's teeth. Hinged on a part that rocks it drives the wheel, and on a
// pivot it holds it.
#pragma once

#include "model/parts/ratchet.h"

namespace mw {

struct Pawl {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::accessory | Trait::owns_pivots;
    static Definition<Pawl> definition();

    JointRef hinge;
    Ref<Ratchet> ratchet;
    /// From the hinge to the tip.
    double length = 0.02;

    bool operator==(const Pawl&) const = default;
};

/// Where its tip rides on the teeth.
Vec2 pawl_tip(const Surroundings& scene, const Pawl& pawl);
/// From its hinge to its tip, in the world. It is `radius` wide around the hinge.
std::vector<Vec2> pawl_contour(const Surroundings& scene, const Pawl& pawl, double radius);

} // namespace mw
