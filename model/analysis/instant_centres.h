// The instant centres of a mechanism: for two links, the point that moves alike on both.
#pragma once

#include "model/analysis/rigid_links.h"

namespace mw {

struct InstantCentre {
    /// The places of its links, the lower first. A textbook numbers them from 1, which is the ground.
    std::array<size_t, 2> links;
    /// For one at infinity, the direction in which it lies.
    Vec2 place;
    bool at_infinity = false;
    /// It is plain to see: a pin, or a block on its guide.
    bool is_primary = false;

    /// "P₁₃".
    std::string name() const;
};

/// Of all pairs, or with `only` of those that this link is in. A centre that neither the motion nor, in a small
/// mechanism, Kennedy's theorem settles is left out.
std::vector<InstantCentre> instant_centres(const Scene& scene, const Measurement& now, std::span<const RigidLink> links,
                                           std::optional<size_t> only = {});

} // namespace mw
