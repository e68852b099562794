// What drives and pushes a running mechanism at this moment, after profiles, limits and the script have had their say.
#pragma once

#include "model/sim/simulation.h"

namespace mw {

struct Inputs {
    struct Pace {
        double speed = 0;
        /// 1 or -1 for the way that it goes or is about to, and 0 if it is off or stands still.
        int way = 0;
    };

    /// By driver.
    std::unordered_map<Id, Pace> paces;
    /// The drivers and forces that the script has at work, which the scene has no objects for.
    std::vector<Object> scripted;
};

Inputs inputs_of(const Simulation& simulation);

} // namespace mw
