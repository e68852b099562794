// A drive's speed as a function of time, with its exact integral. A new law of motion is one more subclass, anywhere.
#pragma once

#include "model/core/formula.h"

#include <memory>

namespace mw {

/// It never changes, since copies of a mechanism share it between threads.
class SpeedProfile {
public:
    virtual ~SpeedProfile() = default;

    virtual double speed(double t) const = 0;
    /// Jumps in the speed count for nothing.
    virtual double acceleration(double t) const = 0;
    virtual Integral travel(double from, double duration) const = 0;
    /// When a drive that a limit has stopped at `t` may go on. One that gives positions waits to come back to that one.
    virtual double resumes_at(double t) const { return t; }
    virtual bool is_steady() const { return false; }
};

/// A speed that swings about its mean, `frequency` times a second.
struct SpeedWave {
    double mean = 0;
    double amplitude = 0;
    double frequency = 0;
};

std::shared_ptr<const SpeedProfile> steady_speed(double speed);
std::shared_ptr<const SpeedProfile> ramp_speed(double start, double acceleration);
std::shared_ptr<const SpeedProfile> sine_speed(SpeedWave wave, double phase);
/// Above the mean for the first half of each period.
std::shared_ptr<const SpeedProfile> square_speed(SpeedWave wave);
std::shared_ptr<const SpeedProfile> formula_speed(Formula formula);

} // namespace mw
