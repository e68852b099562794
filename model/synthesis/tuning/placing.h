// Moves, turns and scales a mechanism as a whole, so that its pen's curve lies over the goal.
#pragma once

#include "model/synthesis/tuning/dimensions.h"
#include "model/synthesis/tuning/matching.h"

namespace mw {

/// What the locks allow of that. The default is nothing.
struct Leeway {
    bool turns = false;
    bool scales = false;
    /// The one locked pivot, if there is one.
    std::optional<Vec2> about;
};

Leeway leeway_of(const Scene& mechanism, const Locks& locks);

struct Siting {
    Frame frame;
    int sense = 1;
    Match match;
    /// The sum of the weighted squares of the misses.
    double squares = 0;
};

/// The best that differ clearly from one another, best first. The goal's weights add up to 1.
std::vector<Siting> best_sitings(const Goal& goal, std::span<const PenLoop> loops, const Leeway& leeway, size_t most);
/// Locked pivots stay to the last bit.
Scene sited(Scene mechanism, const Frame& frame, const Locks& locks);

} // namespace mw
