// A mechanism measured at even steps over one whole cycle, or over a while if it has no cycle.
#pragma once

#include "model/analysis/measurement.h"
#include "model/core/progress.h"

namespace mw {

struct Moment {
    double time = 0;
    Measurement measured;
};

struct Sweep {
    struct Point {
        double time = 0;
        double value = 0;
    };

    /// From time 0 to `duration`, both included. There are at least two.
    std::vector<Measurement> samples;
    double duration = 0;
    bool assembled = true;
    bool is_cycle = false;
    /// The first driver that is switched on, if there is one.
    Ref<Driver> driver;
    /// A driver met a limit, so speeds may jump.
    bool met_limit = false;
    /// A driver could go neither way.
    bool is_locked = false;
    /// The parts whose friction stopped it, with their drivers.
    std::vector<Id> self_locking;
    /// What `refine` has measured between the samples, in order.
    std::vector<Moment> between;

    double step() const { return duration / static_cast<double>(samples.size() - 1); }
    double time(size_t sample) const { return step() * static_cast<double>(sample); }
    /// A quantity at the samples and between them, in order of time.
    std::vector<Point> series(const std::function<double(const Measurement&)>& of) const;
    /// The least and greatest sample of an angle or travel, given its object's place in the scene.
    Range range_of(size_t object) const;
    /// The time within the sweep at which the mechanism is as it is in `now`, given the clock's time. After a drag or a
    /// change of speed the two differ. Nothing if the sweep has no such time.
    std::optional<double> locate(const Measurement& now, double clock) const;
};

/// A cycle covers whole turns of a steady driver, with a sample for each degree where the scene is small enough.
/// `seconds` is for motion that does not repeat. The effort is bounded, so that it can follow a drag.
Sweep make_sweep(const Scene& scene, double seconds = 10, const Progress& progress = {});

} // namespace mw
