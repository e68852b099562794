// The figures that follow from a mechanism's motion over a cycle: strokes, limit positions and gear ratios.
#pragma once

#include "model/analysis/sweep.h"

namespace mw {

/// Of a part that slides, or that rocks about a fixed joint.
struct Swing {
    Id part;
    double low = 0;
    double high = 0;
    /// The driver's positions at those two ends.
    double driver_at_low = 0;
    double driver_at_high = 0;
    /// The slower way's time over the faster's, where it goes once there and back.
    std::optional<double> time_ratio;
};

struct GearRatio {
    Id part;
    /// The driver's speed over the part's; negative if they turn opposite ways.
    double ratio = 1;
};

/// The two positions beyond which a driver cannot go, if it has both.
std::optional<std::array<double, 2>> driver_limits(const Scene& scene, const Sweep& sweep);
std::vector<Swing> find_swings(const Scene& scene, const Sweep& sweep);
/// For the gears and carriers that keep one ratio to the driver.
std::vector<GearRatio> find_ratios(const Scene& scene, const Sweep& sweep);

} // namespace mw
