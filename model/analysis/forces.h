// Recovers the forces on each part of an island from its motion.
//
// The equations of motion are M a + Jᵀλ = applied forces. Every mass, load and row knows the part that bears it, so
// once λ is solved, what is left over on a part at one of its joints is the force of that pin.
#pragma once

#include "model/analysis/measurement.h"
#include "model/solver/island.h"

namespace mw {

/// An island at one moment. `system` is the island's without its auxiliary rows, at its pose and linearised uniformly.
struct IslandState {
    const Scene& scene;
    const Island& island;
    System& system;
    double time;
    LoadValues loads;
    Vector v;
    Vector a;
    /// Empty where nothing rubs.
    Holds holds;

    /// It rubs and cannot move, so its forces depend on how hard it was driven into that pose.
    bool is_wedged() const {
        return !holds.locking.empty() || (island.is_stuck() && !island.applied().frictions.empty());
    }
};

/// The multipliers of the rows, or nothing if no finite ones can hold the parts.
std::optional<Vector> row_forces(const IslandState& state);

/// Adds the island's forces to `readings`.
void measure_forces(const IslandState& state, std::vector<Reading>& readings);

} // namespace mw
