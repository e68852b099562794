#include "model/synthesis/search/pool.h"

#include <tuple>

namespace mw {

Likeness::Likeness(const LinkageFit& fit)
    : topology_(fit.linkage.proportions.topology), places_(places_at(fit.linkage, fit.turns[fit.turns.size() / 2])) {
    if (topology_->carriers[0] > topology_->carriers[1])
        std::swap(places_[static_cast<size_t>(Pin::c)], places_[static_cast<size_t>(Pin::d)]);
    for (const Vec2 place : places_)
        size_ = std::max(size_, norm(place));
}

bool Likeness::resembles(const Likeness& other) const {
    // Which of the last two links carries the pen makes little difference to the eye.
    const auto build_of = [](const Topology& topology) {
        return std::tuple(topology.chain, topology.ratio, std::ranges::min(topology.carriers),
                          std::ranges::max(topology.carriers));
    };
    if (build_of(*topology_) != build_of(*other.topology_))
        return false;
    const double near = 0.25 * std::max(size_, other.size_);
    return std::ranges::equal(places_, other.places_, [&](Vec2 a, Vec2 b) { return distance(a, b) < near; });
}

} // namespace mw
