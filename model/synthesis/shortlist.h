// Chooses which of the machines that were found to offer, so that there is a real choice.
#pragma once

#include "model/synthesis/candidate.h"

namespace mw {

inline constexpr size_t most_candidates = 12;

struct RankedCandidate {
    std::shared_ptr<const Candidate> candidate;
    /// The less, the better. It goes as the square of the error.
    double rank = 0;
    /// It is offered whatever its rank.
    bool is_sure = false;
};

/// The best first, but one with nearly the kind, size and error of a better one counts as twice as far off.
std::vector<Candidate> shortlist(std::vector<RankedCandidate> ranked);

} // namespace mw
