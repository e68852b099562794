// A pen's curve as a smooth function of its phase, which counts steps of the driver and repeats.
#pragma once

#include "model/synthesis/tuning/course.h"

namespace mw {

class PenLoop {
public:
    /// With a `sense` of -1, the driver goes backwards as the phase grows. A stroke's loop goes there and back.
    PenLoop(std::vector<Vec2> track, const Course& course, int sense);

    double period() const { return static_cast<double>(goes_back_ ? 2 * steps() : steps()); }
    int sense() const { return sense_; }
    /// The driver's travel in one step, with its sign.
    double step() const { return step_; }

    Vec2 at(double phase) const;
    struct Local {
        Vec2 at;
        /// The first and second derivatives.
        Vec2 slope;
        Vec2 bend;
    };
    Local around(double phase) const;
    /// At even phases from 0, without the repeat of the first.
    std::vector<Vec2> sampled(size_t count) const;

private:
    size_t steps() const { return track_.size() - 1; }

    std::vector<Vec2> track_;
    bool goes_back_;
    int sense_;
    double step_;
};

} // namespace mw
