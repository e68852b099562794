// Turns a linkage that the search found into ordinary parts.
#pragma once

#include "model/scene/scene.h"
#include "model/synthesis/search/linkage.h"

namespace mw {

struct Assembly {
    Scene scene;
    /// By `Pin`. Those that the linkage lacks are nothing.
    std::array<JointRef, pin_count> joints;
    Ref<Driver> motor;

    JointRef operator[](Pin pin) const { return joints.at(static_cast<size_t>(pin)); }
};

/// As it stands when its crank has gone `turn`. `frame` takes it to the world.
Assembly assemble(const Linkage& linkage, double turn, const Frame& frame);

} // namespace mw
