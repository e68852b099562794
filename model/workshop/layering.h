// Turns what would meet in a draft into rules for its layers.
#pragma once

#include "model/workshop/draft.h"
#include "model/workshop/stacking.h"

namespace mw {

struct Layering {
    /// Throws Error if blanks that share a layer are pinned to different ones.
    Layering(const Draft& draft, const Progress& progress);

    /// Its things are the groups of blanks that share a layer.
    StackingProblem problem;
    std::vector<size_t> group_of;

    struct Reason {
        Clash clash;
        /// The parts and joints concerned.
        std::vector<Id> parts;
    };
    /// One for each rule.
    std::vector<Reason> reasons;

    /// For each blank.
    std::vector<int> layers_in(const Stacking& stacking) const;
};

} // namespace mw
