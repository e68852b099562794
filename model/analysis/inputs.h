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

    struct Push {
        /// A force in the world, or a torque as its x. Off its stroke, what it would be.
        Vec2 value;
        bool acts = true;
    };

    /// By driver.
    std::unordered_map<Id, Pace> paces;
    /// The drivers and forces that the script has at work, which the scene has no objects for.
    std::vector<Object> scripted;
    /// By load, for those that are switched on and have a formula or a stroke.
    std::unordered_map<Id, Push> pushes;
    /// What `usual_force` gives for the scene that runs, so that arrows keep their scale while one is dragged.
    std::optional<double> usual_force;
};

Inputs inputs_of(const Simulation& simulation);

} // namespace mw
