// Where the mass of a body is.
#pragma once

#include "model/core/plane.h"

namespace mw {

/// The mass of a body, apart from any on its joints.
struct Bulk {
    double mass = 0.01;
    /// As a rod, a sheet or a disc. If not, the members below say how it is spread.
    bool uniform = true;
    /// In the part's frame. A wheel's is always on its axle.
    Vec2 centre;
    /// About the centre.
    double inertia = 0;

    bool operator==(const Bulk&) const = default;
};

/// With the centre and inertia of a thin rod.
Bulk spread_along(Bulk bulk, Vec2 from, Vec2 to);
/// With those of a sheet over the convex hull of `corners`.
Bulk spread_over(Bulk bulk, const std::vector<Vec2>& corners);

} // namespace mw
