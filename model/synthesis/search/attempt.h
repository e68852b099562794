// The steps of a search. Each depends only on its arguments, so any thread may take it.
#pragma once

#include "model/synthesis/search/dice.h"
#include "model/synthesis/search/pool.h"
#include "model/synthesis/search/target.h"

namespace mw {

struct Prospect {
    explicit Prospect(LinkageFit found) : fit(std::move(found)), likeness(fit) {}

    LinkageFit fit;
    Likeness likeness;
    /// Whether it has been handed to `finish`.
    bool is_taken = false;
};

struct Attempt {
    /// With a score of infinity if it came to nothing.
    LinkageFit fit;
    uint64_t linkages_tried = 0;
};

/// Polishes the best of some random linkages, or a change to one of the best so far.
Attempt explore(const SearchTarget& target, Chain chain, std::span<const Prospect> best, Dice dice);

/// Polishes it for up to `steps` steps, and then presses it until it meets the wishes, if it can. It keeps a share
/// `margin` inside them.
Attempt finish(const SearchTarget& target, const LinkageFit& fit, int steps, double margin);

} // namespace mw
