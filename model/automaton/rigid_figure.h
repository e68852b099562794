// What is left of a figure and a clip when all that no flat machine can do is taken away.
#pragma once

#include "model/sim/setup.h"

namespace mw {

struct RigidFigure {
    Scene scene;
    std::shared_ptr<const Scene> mechanism;
    /// It loops, and takes as long as the one that was asked for.
    Ref<Clip> clip;
    /// A sentence for each thing that was left out or changed.
    std::vector<std::string> omissions;

    Setup setup() const { return {scene, mechanism, clip}; }
};

/// Throws Error if it has no bones.
RigidFigure rigid_figure(const Setup& setup);

} // namespace mw
