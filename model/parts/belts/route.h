// Where a belt runs in a scene, and what keeps it from working there.
#pragma once

#include "model/geometry/belt_path.h"
#include "model/parts/belt.h"
#include "model/parts/pulley.h"

namespace mw {

/// The pulley's axle, or the joint itself.
JointRef joint_at(const Surroundings& scene, const Wrap& wrap);
BeltPath route_of(const Surroundings& scene, const Belt& belt);

struct RouteFault {
    enum class Kind { overlap, passes_by, cuts_through, pitches };

    Kind kind;
    std::vector<Id> parts;

    /// A sentence about the belt of this name.
    std::string text(const Surroundings& scene, const std::string& belt) const;
};

/// The most basic come first.
std::vector<RouteFault> route_faults(const Surroundings& scene, const Belt& belt);

} // namespace mw
