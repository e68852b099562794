#include "model/solver/bracing.h"

#include "model/solver/known_distances.h"

namespace mw {
namespace {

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
    const KnownDistances distances(equations);
    const Vector& q = equations.start;
    for (const auto& [slot, around] : distances.bars()) {
        const Point corner{slot};
        for (size_t i = 0; i < around.size() && around.size() <= KnownDistances::most_bars; ++i) {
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
