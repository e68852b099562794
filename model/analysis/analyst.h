// Measures a running mechanism: velocities and accelerations from the derivatives of its constraints, then forces.
#pragma once

#include "model/analysis/measurement.h"
#include "model/sim/simulation.h"
#include "model/solver/system.h"

namespace mw {

/// A figure is posed, not solved, so it has no velocities or forces to measure.
bool is_measurable(const Scene& scene);

class Analyst {
public:
    /// The first call for a simulation and its copies takes longer than the rest.
    Measurement measure(const Simulation& simulation);

private:
    std::shared_ptr<const Scene> compiled_from_;
    /// One for each island.
    std::vector<System> systems_;
};

} // namespace mw
