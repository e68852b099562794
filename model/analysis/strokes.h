// The figures that follow from a mechanism's motion over a cycle: strokes and limit positions.
#pragma once

#include "model/analysis/drive_paths.h"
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
    /// The one that moves it, if any does.
    Ref<Driver> driver;
};

/// How far each part gets in a sweep, between its samples too.
class Extremes {
public:
    Extremes(const Scene& scene, const Sweep& sweep);

    Swing of(Id part) const;

private:
    /// The mechanism at a limit that a driver has met.
    struct Limit {
        Id driver;
        double position = 0;
        /// Each part's angle or travel, by its place in the scene.
        std::vector<double> positions;
    };

    const Scene& scene_;
    const Sweep& sweep_;
    DrivePaths paths_;
    std::vector<Limit> limits_;
};

bool is_on_a_pivot(const Scene& scene, const Object& object);
/// The two positions beyond which the sweep's driver cannot go, if it has both.
std::optional<std::array<double, 2>> driver_limits(const Scene& scene, const Sweep& sweep);
/// With no cycle, only of driven parts that have come to rest or gone there and back.
std::vector<Swing> find_swings(const Scene& scene, const Sweep& sweep);

} // namespace mw
