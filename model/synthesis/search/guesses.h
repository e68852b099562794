// Random proportions that turn fully, and random guesses at when a pen would pass a target's points.
#pragma once

#include "model/synthesis/search/dice.h"
#include "model/synthesis/search/linkage.h"
#include "model/synthesis/search/target.h"

namespace mw {

/// Its transmission angles keep to `least_transmission`, nearly. Nothing if the draw allowed no such proportions.
std::optional<Proportions> guess_proportions(const Topology& topology, double least_transmission, Dice& dice);

/// Some of its sizes changed by about the share `strength`, with the same proviso.
std::optional<Proportions> vary_proportions(Proportions shape, double strength, double least_transmission, Dice& dice);

/// Rising from 0 at the first point.
std::vector<double> guess_turns(const SearchTarget& target, Dice& dice);

} // namespace mw
