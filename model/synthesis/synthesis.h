// From a path to the machines that draw it.
#pragma once

#include "model/core/progress.h"
#include "model/synthesis/candidate.h"

namespace mw {

inline constexpr int usual_effort = 10;
inline constexpr int greatest_effort = 1000;

struct SearchOptions {
    /// Nothing means all.
    std::optional<Family> family;
    /// The work grows in proportion.
    double effort = usual_effort;
    uint64_t seed = 1;
    /// 0 takes all cores. The result does not depend on it.
    unsigned threads = 0;
};

struct Findings {
    /// At most 12, all different, the best first. Each meets the wishes.
    std::vector<Candidate> candidates;
    uint64_t linkages_tried = 0;
};

/// Called on the caller's thread whenever there are better candidates.
using FindingsSoFar = std::function<void(const Findings&)>;

/// Throws Error for a goal that `check_goal` refuses, or if no machine meets the wishes; and Cancelled.
Findings synthesize(const Goal& goal, const SearchOptions& options, const Progress& progress = {},
                    const FindingsSoFar& so_far = {});

} // namespace mw
