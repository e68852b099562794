#include "model/solver/rigid_groups.h"

#include <map>

namespace mw {

const RigidGroup::Member* RigidGroup::find(Point point) const {
    const auto found = std::ranges::find(members, point.x, [](const Member& member) { return member.point.x; });
    return found != members.end() ? &*found : nullptr;
}

std::vector<RigidGroup> find_rigid_groups(const Equations& equations) {
    std::vector<RigidGroup> groups;
    groups.reserve(equations.distances.size());
    std::map<std::pair<Slot, Slot>, size_t> bases;
    for (uint32_t i = 0; const DistanceRow& row : equations.distances) {
        if (!equations.placements.empty())
            bases.try_emplace({row.a.x, row.b.x}, groups.size());
        groups.push_back({.members = {{row.a, {}}, {row.b, {row.length, 0}}}, .distance = i++, .extent = row.length});
    }
    for (uint32_t i = 0; const PlacementRow& row : equations.placements) {
        const auto [base, is_new] = bases.try_emplace({row.a.x, row.b.x}, groups.size());
        // Points that are all in one place have a base with no length.
        const double length = row.a.x != row.b.x ? 1 : 0;
        // A second placement of the same point may disagree with the first, so it stands alone.
        const bool stands_alone = is_new || groups[base->second].find(row.p) != nullptr;
        if (stands_alone)
            groups.push_back({.members = {{row.a, {}}, {row.b, {length, 0}}}, .extent = length});
        RigidGroup& group = stands_alone ? groups.back() : groups[base->second];
        group.members.push_back({row.p, row.at * group.members[1].place.x});
        group.placements.push_back(i++);
        group.extent = std::max(group.extent, norm(group.members.back().place));
    }
    return groups;
}

} // namespace mw
