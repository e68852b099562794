// The standard laws by which a follower rises or falls, and programs that are strung together from them.
#pragma once

#include <vector>

namespace mw {

enum class Law { constant_velocity, parabolic, harmonic, cycloidal, polynomial_345, modified_sine, modified_trapezoid };

/// A level and its first three derivatives.
struct Lift {
    double level = 0;
    double velocity = 0;
    double acceleration = 0;
    double jerk = 0;
};

/// A rise from 0 to 1 while `share` goes from 0 to 1.
Lift unit_rise(Law law, double share);

/// A rise, a fall or a dwell. It names the level that it ends at, so a program cannot fail to return to its start.
struct MotionSegment {
    /// An angle of a cam, or a time. It must be more than nothing.
    double span = 0;
    bool dwells = false;
    double to = 0;
    Law law = Law::cycloidal;

    bool operator==(const MotionSegment&) const = default;
};

/// It repeats for ever, and so starts at the level that it ends at.
class MotionProgram {
public:
    /// Needs at least one segment.
    explicit MotionProgram(std::vector<MotionSegment> segments);

    const std::vector<MotionSegment>& segments() const { return segments_; }
    double period() const { return starts_.back(); }
    /// These also take the number of segments, for the end of the last.
    double start_of(size_t segment) const { return starts_[segment]; }
    double level_before(size_t segment) const { return levels_[segment]; }
    double lowest() const;
    double highest() const;

    /// Where two segments meet, it is the later that counts.
    Lift at(double place) const;
    Lift within(size_t segment, double share) const;

private:
    std::vector<MotionSegment> segments_;
    std::vector<double> starts_;
    std::vector<double> levels_;
};

} // namespace mw
