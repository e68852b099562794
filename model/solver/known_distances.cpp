#include "model/solver/known_distances.h"

namespace mw {
namespace {

uint64_t pair_key(Point a, Point b) {
    return uint64_t{std::min(a.x, b.x)} << 32U | std::max(a.x, b.x);
}

} // namespace

KnownDistances::KnownDistances(const Equations& equations) : equations_(equations) {
    for (size_t i = 0; i < equations.distances.size(); ++i) {
        const DistanceRow& row = equations.distances[i];
        lengths_[pair_key(row.a, row.b)] = row.length;
        bars_[row.a.x].push_back({row.b, row.length, equations.distance_owners[i]});
        bars_[row.b.x].push_back({row.a, row.length, equations.distance_owners[i]});
    }
    for (const PlacementRow& row : equations.placements) {
        const uint64_t body = pair_key(row.a, row.b);
        bodies_[row.p.x].push_back(body);
        for (const Slot end : {row.a.x, row.b.x})
            if (auto& list = bodies_[end]; list.empty() || list.back() != body)
                list.push_back(body);
    }
}

bool KnownDistances::is_bar(Point a, Point b) const {
    return lengths_.contains(pair_key(a, b));
}

std::optional<double> KnownDistances::between(Point a, Point b) const {
    if (const auto bar = lengths_.find(pair_key(a, b)); bar != lengths_.end())
        return bar->second;
    const auto first = bodies_.find(a.x);
    const auto second = bodies_.find(b.x);
    const bool on_one_plate = first != bodies_.end() && second != bodies_.end() &&
                              std::ranges::find_first_of(first->second, second->second) != first->second.end();
    if (on_one_plate || (equations_.known[a.x] && equations_.known[b.x]))
        return distance(a.in(equations_.start), b.in(equations_.start));
    return std::nullopt;
}

} // namespace mw
