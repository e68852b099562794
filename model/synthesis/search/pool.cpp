#include "model/synthesis/search/pool.h"

namespace mw {

Likeness::Likeness(const LinkageFit& fit)
    : topology_(fit.linkage.proportions.topology), places_(places_at(fit.linkage, fit.turns[fit.turns.size() / 2])) {
    for (const Vec2 place : places_)
        size_ = std::max(size_, norm(place));
}

bool Likeness::resembles(const Likeness& other) const {
    if (topology_ != other.topology_)
        return false;
    const double near = 0.25 * std::max(size_, other.size_);
    return std::ranges::equal(places_, other.places_, [&](Vec2 a, Vec2 b) { return distance(a, b) < near; });
}

} // namespace mw
