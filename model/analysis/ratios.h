// The ratios of a gear train.
#pragma once

#include "model/analysis/sweep.h"

namespace mw {

struct GearRatio {
    Id part;
    /// The driver's speed over the part's; negative if they turn opposite ways.
    double ratio = 1;
    Ref<Driver> driver;
};

/// For the gears and carriers that are bound to keep one ratio to the driver that turns them. There is none in a train
/// that is locked, or where only inertia shares the motion out.
std::vector<GearRatio> find_ratios(const Scene& scene, const Sweep& sweep);

} // namespace mw
