// What the dock of motion programs plots for a cam or a driver, in the units that are shown.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// What a program's spans and levels are to a user.
struct ProgramUnits {
    Quantity span = Quantity::time;
    Quantity level = Quantity::length;
    /// A stored level over the one that the user means: the arm, for a follower that swings.
    double lever = 1;
    LengthUnit lengths = LengthUnit::millimetre;

    bool operator==(const ProgramUnits&) const = default;
    /// From stored values to shown ones, each of these divides.
    double span_size() const { return display_unit(span, lengths).si; }
    double level_size() const { return lever * display_unit(level, lengths).si; }
};

ProgramUnits program_units(const Scene& scene, const Object& subject);

struct MotionLane {
    std::string title;
    std::string unit;
    std::vector<Vec2> points;
    /// What is worth knowing of it at a glance, such as its peak.
    std::string figure;
    /// Values outside are at fault.
    Range allowed{-infinity, infinity};
    /// Values outside are off the plot.
    Range shown{-infinity, infinity};
};

struct MotionCurves {
    /// The displacement comes first. There are none if the subject has no motion of its own.
    std::vector<MotionLane> lanes;
    double period = 0;
    std::string span_unit;
    /// What can be dragged: the end of each segment, or each row of a short table.
    std::vector<Vec2> grips;
    /// Of the segments.
    std::vector<std::string> names;
    /// What is wrong with a cam, in sentences.
    std::vector<std::string> warnings;
};

MotionCurves motion_curves(const Scene& scene, const Object& subject);

} // namespace mw
