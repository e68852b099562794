// A system's distances and placements, gathered into the groups of points that each keep their shape.
#pragma once

#include "model/solver/equations.h"

namespace mw {

/// A bar or a plate: the two ends of a base, and the points that placements carry with it.
struct RigidGroup {
    struct Member {
        Point point;
        /// In the group's own frame.
        Vec2 place;
    };

    std::vector<Member> members;
    /// The row that gives the base its length. Without one the group keeps only its proportions.
    std::optional<uint32_t> distance;
    std::vector<uint32_t> placements;
    /// How far its members reach from the first.
    double extent = 0;

    /// Null if the point is not in the group.
    const Member* find(Point point) const;
    /// Whether two members are far enough apart to tell which way the group is turned.
    bool can_steer(const Member& a, const Member& b) const { return mw::distance(a.place, b.place) > 1e-3 * extent; }
};

/// Each distance and each placement is in one group.
std::vector<RigidGroup> find_rigid_groups(const Equations& equations);

} // namespace mw
