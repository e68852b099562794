// Which driver moves each part, and through how many others.
#pragma once

#include "model/scene/scene.h"

#include <unordered_map>

namespace mw {

struct DrivePath {
    /// Nothing for a script, or for a part that is not driven.
    Ref<Driver> driver;
    size_t steps = std::numeric_limits<size_t>::max();
};

class DrivePaths {
public:
    explicit DrivePaths(const Scene& scene);

    /// From the nearest driver that is switched on, or part that the script moves. No path leads through the ground.
    DrivePath to(Id part) const { return paths_.contains(part) ? paths_.at(part) : DrivePath(); }

private:
    std::unordered_map<Id, DrivePath> paths_;
};

/// The parts that the script's blocks turn or give a speed.
std::vector<Id> parts_moved_by(const Script& script);

} // namespace mw
