// Finds the part of the world that a camera should show for all of a scene's motion to be seen.
#pragma once

#include "model/sim/simulation.h"

namespace mw {

/// Around what is drawn at this moment.
Box present_bounds(const Simulation& now);
/// The same with all that the first seconds of the motion cover, unless it falls or drifts out of sight.
Box bounds_ahead(const Setup& setup, const Box& present, const Progress& progress);

} // namespace mw
