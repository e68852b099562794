// How a mechanism's drivers are run to draw its pen's whole curve, and the places that its joints then pass.
#pragma once

#include "model/synthesis/tuning/anatomy.h"

namespace mw {

inline constexpr int most_turns_to_repeat = 60;

/// For each joint, its place at each step.
using Tracks = std::map<Id, std::vector<Vec2>>;

struct Course {
    enum class Kind {
        /// The drivers turn until all is back where it was.
        cycle,
        /// The driver goes to and fro by itself.
        stroke,
        /// It would go on, but the mechanism stops it. The course keeps a little short of that.
        blocked,
    };

    Kind kind = Kind::cycle;
    /// The range of the first driver's travel from the start pose, in radians or metres.
    double from = 0;
    double to = 0;
    size_t steps = 0;
    /// How often a cycle is run. Parts that the pen does not need may take several to be back.
    size_t laps = 1;
    bool slides = false;
    /// The way that the first driver goes as it is set: 1 or -1.
    int sense = 1;
    /// The travel of each driver for a unit of the first one's. Any other stands still.
    std::map<Id, double> ratios;

    double step() const { return (to - from) / static_cast<double>(steps); }
    /// For the same mechanism at another size.
    Course scaled(double factor) const;
};

/// `mechanism` has the anatomy's members. Throws Error if the pen has no curve of its own to draw.
Course course_of(const Scene& mechanism, const Anatomy& anatomy);
/// The parts that the drivers move, set to go one step of the course in each frame.
Scene rig_for(const Scene& mechanism, const Anatomy& anatomy, const Course& course);
/// With both ends of the course. Nothing if the mechanism jams, or ends a cycle in another assembly.
std::optional<Tracks> run_course(Scene rig, const Anatomy& anatomy, const Course& course);

} // namespace mw
