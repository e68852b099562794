// Puts a dyad together in its other way: open or crossed.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Two parts that can close in two ways between what holds them: two bodies on a joint, a body whose joint slides, or a
/// body that a sleeve slides on.
struct Dyad {
    /// The joint between the two, or the sleeve.
    Id elbow;
    /// Its parts, and the joints that move with them.
    std::vector<Id> members;
};

/// From the drivers outwards. Where a driver is lacking, the shortest crank stands in for it.
std::vector<Dyad> dyads_of(const Scene& scene);

/// Every body stays rigid and on its side, and the drivers stay where they are. The dyads further on follow, and are
/// assembled as they were. Throws Error if they cannot be.
void flip_dyads(Scene& scene, std::span<const Id> elbows);

} // namespace mw
