// How quickly a free motion changes, as its own steps show it: the frequency of the sine that would bend as it does.
//
// The trapezoid rule misses a step's travel by h³/12 times the jerk, and a sine's jerk is ω² times its speed. So one
// measure serves a tiny pendulum, a taut chain, a spring and a quick formula, with no knowledge of which it is.
#pragma once

#include "model/solver/time_step.h"

namespace mw {

/// The greatest of the values that came lately.
class RecentPeak {
public:
    double value() const { return std::max(newer_, older_); }
    /// A value is forgotten once the `age`s after it add up to between 1 and 2.
    void add(double value, double age) {
        if ((age_ += age) > 1)
            *this = RecentPeak(newer_);
        newer_ = std::max(newer_, value);
    }
    explicit RecentPeak(double older = 0) : older_(older) {}

private:
    double older_;
    double newer_ = 0;
    double age_ = 0;
};

class Tempo {
public:
    /// What one step shows of the joints that have mass.
    struct Reading {
        /// By how much the trapezoid rule misses, in metres.
        double miss = 0;
        double speed = 0;
        /// In radians a second.
        double rate = 0;
    };

    Reading read(const MotionState& state, const TimeStep& step) const;
    /// It keeps to the recent peak, since a symplectic method keeps energy only while its steps stay even.
    /// `age` is the share of its memory that this step takes.
    void learn(double speed, double rate, double age);
    double rate() const { return rate_.value(); }

private:
    RecentPeak speed_;
    RecentPeak rate_;
};

/// A load that strays from a straight line within a step. One that is a whole number of its periods would take it for
/// steady, and show no tempo at all.
struct LoadRipple {
    Id load;
    /// The most that its straying gives any coordinate.
    double acceleration = 0;
};

/// The worst, of the loads that stray by more than `share` of themselves.
LoadRipple find_ripple(MotionState& state, const TimeStep& step, double share);

} // namespace mw
