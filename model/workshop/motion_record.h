// Where every part is all through a mechanism's motion, in steps so fine that little happens between them.
#pragma once

#include "model/core/progress.h"
#include "model/geometry/strip_tree.h"
#include "model/workshop/kit.h"

#include <map>

namespace mw {

/// From the start to each sample. What stands still has just one.
using PlacingTrack = std::vector<Placing>;

class MotionRecord {
public:
    /// It covers a cycle, or ten seconds if there is none. Throws Error if the mechanism is at fault.
    MotionRecord(const Scene& scene, const Progress& progress);

    /// The scene, with a driver if nothing else would move it.
    const Scene& moving() const { return moving_; }
    const Scene& start() const { return start_; }
    double seconds() const { return seconds_; }
    bool is_cycle() const { return is_cycle_; }
    size_t count() const { return count_; }
    double time(size_t sample) const {
        return seconds_ * static_cast<double>(sample) / static_cast<double>(count_ - 1);
    }

    Vec2 place(JointRef joint, size_t sample = 0) const { return frames_.at(joint)[sample].origin; }
    std::shared_ptr<const PlacingTrack> track(const Mover& mover) const;
    /// The least and greatest angle that it turns through from the start.
    Range turning(Id part) const;
    /// A wheel that turns, and ends at another angle than it began, may come to any angle in later cycles.
    bool drifts(Id part) const;

private:
    void record(size_t count, const Progress& progress);
    double longest_step() const;

    Scene moving_;
    Scene start_;
    double seconds_ = 0;
    bool is_cycle_ = false;
    size_t count_ = 0;
    std::map<Id, std::vector<Frame>> frames_;
    mutable std::map<std::pair<Id, Id>, std::shared_ptr<const PlacingTrack>> tracks_;
};

} // namespace mw
