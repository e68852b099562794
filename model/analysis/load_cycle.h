// How loads fit into the cycle of their mechanism.
#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace mw {

/// The least multiple of the motion's period, up to a few, after which the formulas of forces and torques repeat too.
/// Nothing if there is none, or if a torsion spring is wound further each time.
std::optional<double> period_with_loads(const Scene& scene, double period, const Progress& progress = {});

/// The share of a turn of the scene's one steady driver in which a load acts. Nothing if the motion does not repeat
/// with each such turn, or if the scene is too large to tell at once.
std::optional<double> acting_share(const Scene& scene, Id load);

} // namespace mw
