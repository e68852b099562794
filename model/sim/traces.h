// The paths of the joints that record a trace.
#pragma once

#include "model/sim/simulation.h"

#include <deque>
#include <map>

namespace mw {

class Traces {
public:
    using Path = std::deque<Vec2>;

    /// Extends the path of every traced joint to where it is in `scene`, and drops those no longer traced.
    void record(const Scene& scene);
    /// The same, after clearing them if the script has asked for that.
    void record(const Simulation& simulation);
    /// Takes the simulation one frame on, and records the way that it went.
    void step(Simulation& simulation);
    /// Records the way from a frame to a moment before the next one.
    void record_between(const Simulation& frame, const Simulation& moment);
    void put(Id joint, Path path) { paths_[joint] = std::move(path); }
    void clear() { paths_.clear(); }
    const std::map<Id, Path>& paths() const { return paths_; }

private:
    /// Where a fast machine is in the next `duration`, without its two ends.
    void fill_in(const Simulation& from, double duration);

    std::map<Id, Path> paths_;
    /// The most points that one frame has needed.
    size_t density_ = 1;
    int clears_ = 0;
};

} // namespace mw
