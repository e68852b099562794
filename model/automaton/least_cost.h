// A search for a few numbers, whose cost need not be smooth.
#pragma once

#include "model/core/property.h"
#include "model/synthesis/search/dice.h"

namespace mw {

template <size_t Count>
using Numbers = std::array<double, Count>;

/// It tries places at random, and then ever smaller steps from each of the best few.
template <size_t Count, class Cost>
Numbers<Count> least_cost(const std::array<Range, Count>& ranges, Dice& dice, const Cost& cost) {
    constexpr int rounds = Count > 4 ? 8 : 3;
    constexpr int guesses = 25 * Count;
    constexpr int steps = 16 * Count * Count;
    std::pair<double, Numbers<Count>> best{infinity, {}};
    for (int round = 0; round < rounds; ++round) {
        std::pair<double, Numbers<Count>> own{infinity, {}};
        for (int i = 0; i < guesses + steps; ++i) {
            const double reach = 0.2 * std::pow(0.03, 1.0 * (i - guesses) / steps);
            Numbers<Count> tried = own.second;
            for (size_t k = 0; k < Count; ++k) {
                const auto [low, high] = ranges[k];
                tried[k] = i < guesses ? dice.between(low, high)
                                       : std::clamp(tried[k] + dice.spread() * reach * (high - low), low, high);
            }
            own = std::min(own, {cost(tried), tried});
        }
        best = std::min(best, own);
    }
    return best.second;
}

} // namespace mw
