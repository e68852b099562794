// A linkage together with the moments at which its pen passes a target's points.
#pragma once

#include "model/synthesis/search/linkage.h"

namespace mw {

struct LinkageFit {
    Linkage linkage;
    /// How far the crank has gone, in its own direction, at each point. They rise, by at most one turn in all.
    std::vector<double> turns;
    /// The weighted mean of the squared distances, made worse by whatever is undesirable. The less, the better.
    double score = infinity;
    bool meets_wishes = false;
};

} // namespace mw
