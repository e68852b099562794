// Friction's losses and the flywheel in plain words.
#pragma once

#include "model/analysis/flywheel.h"
#include "model/analysis/readouts.h"

namespace mw {

/// The efficiency and where the work is lost, or what locks the drive. It has no lines if nothing rubs.
Readout friction_readout(const Scene& scene, const Sweep& sweep);
/// For a coefficient of fluctuation.
Readout flywheel_readout(const Scene& scene, const ShaftCycle& cycle, double ripple);
/// How much the driver's speed varies. It has no lines if that is steady.
Readout ripple_readout(const Scene& scene, const Sweep& sweep);

} // namespace mw
