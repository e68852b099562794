// A mesh: two gears rolling on each other. Their centres keep their distance, unless they share one joint.
#pragma once

#include "model/parts/gear.h"

namespace mw {

struct GearMesh {
    static constexpr Trait traits = Trait::of_mechanism | Trait::accessory | Trait::minor;
    static Definition<GearMesh> definition();

    Ref<Gear> a;
    Ref<Gear> b;
    /// One runs inside the other, so both turn the same way.
    bool inside = false;

    bool operator==(const GearMesh&) const = default;
};

/// The distance that a mesh keeps between the centres.
double centre_distance(const Surroundings& scene, const GearMesh& mesh);

} // namespace mw
