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
    void put(Id joint, Path path) { paths_[joint] = std::move(path); }
    void clear() { paths_.clear(); }
    const std::map<Id, Path>& paths() const { return paths_; }

private:
    std::map<Id, Path> paths_;
    int clears_ = 0;
};

} // namespace mw
