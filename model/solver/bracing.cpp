#include "model/solver/bracing.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace mw {
namespace {

struct Bar {
    Point to;
    double length;
    Id owner;
};

/// Every pair at a joint is looked at, so a hub with more bars than this is not tried as a triangle's middle corner.
constexpr size_t most_bars = 32;

class Distances {
public:
    explicit Distances(const Equations& equations) : equations_(equations) {
        for (const DistanceRow& row : equations.distances)
            lengths_[key(row.a, row.b)] = row.length;
        for (const PlacementRow& row : equations.placements) {
            bodies_[row.p.x].push_back(key(row.a, row.b));
            for (const Slot end : {row.a.x, row.b.x})
                if (auto& list = bodies_[end]; list.empty() || list.back() != key(row.a, row.b))
                    list.push_back(key(row.a, row.b));
        }
    }

    bool is_bar(Point a, Point b) const { return lengths_.contains(key(a, b)); }

    /// The distance between two points that a bar, a plate or the ground holds apart.
    std::optional<double> between(Point a, Point b) const {
        if (const auto bar = lengths_.find(key(a, b)); bar != lengths_.end())
            return bar->second;
        const auto first = bodies_.find(a.x);
        const auto second = bodies_.find(b.x);
        const bool on_one_plate = first != bodies_.end() && second != bodies_.end() &&
                                  std::ranges::find_first_of(first->second, second->second) != first->second.end();
        if (on_one_plate || (equations_.known[a.x] && equations_.known[b.x]))
            return distance(a.in(equations_.start), b.in(equations_.start));
        return std::nullopt;
    }

private:
    static uint64_t key(Point a, Point b) { return uint64_t{std::min(a.x, b.x)} << 32U | std::max(a.x, b.x); }

    const Equations& equations_;
    std::unordered_map<uint64_t, double> lengths_;
    /// For each point, the bodies that it is on, each known by its base bar.
    std::unordered_map<Slot, std::vector<uint64_t>> bodies_;
};

/// The place of a corner over the base from (0, 0) to (1, 0), given its sides, if the triangle is flat.
std::optional<Vec2> flat_corner(double from_a, double from_b) {
    const double x = (from_a * from_a - from_b * from_b + 1) / 2;
    const double height_squared = from_a * from_a - x * x;
    const double noise = 1e-13 * std::max(1.0, from_a * from_a);
    if (height_squared < -noise || height_squared > 0.05 * 0.05 || std::abs(x) > 20)
        return std::nullopt;
    return Vec2{x, height_squared > noise ? std::sqrt(height_squared) : 0};
}

} // namespace

void brace_flat_triangles(Equations& equations) {
    const Distances distances(equations);
    std::map<Slot, std::vector<Bar>> bars;
    for (size_t i = 0; i < equations.distances.size(); ++i) {
        const DistanceRow& row = equations.distances[i];
        bars[row.a.x].push_back({row.b, row.length, equations.distance_owners[i]});
        bars[row.b.x].push_back({row.a, row.length, equations.distance_owners[i]});
    }
    const Vector& q = equations.start;
    for (const auto& [slot, around] : bars) {
        const Point corner{slot};
        for (size_t i = 0; i < around.size() && around.size() <= most_bars; ++i) {
            for (size_t j = 0; j < i; ++j) {
                const Point a = around[i].to;
                const Point b = around[j].to;
                const auto base = a.x != b.x ? distances.between(a, b) : std::nullopt;
                auto at =
                    base && *base > 0 ? flat_corner(around[i].length / *base, around[j].length / *base) : std::nullopt;
                // A triangle of three bars comes up at each of its corners, and its middle one is enough.
                if (!at || ((at->x < 0 || at->x > 1) && distances.is_bar(a, b)))
                    continue;
                if (cross(b.in(q)-a.in(q), corner.in(q)-a.in(q)) < 0)
                    at->y = -at->y;
                equations.add(PlacementRow{a, b, corner, *at}, around[i].owner);
            }
        }
    }
}

} // namespace mw
