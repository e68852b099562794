// One group of parts that move together, as the solver sees it: equations, drives and forces, and which part each is
// for.
#pragma once

#include "model/solver/drive.h"
#include "model/solver/equations.h"
#include "model/solver/joint_points.h"
#include "model/solver/load.h"

#include <unordered_map>

namespace mw {

/// Teeth in mesh. Only the analysis asks for these.
struct Contact {
    Id part;
    /// Among the sums. Its multiplier is the force along the pitch line.
    size_t row = 0;
    /// The distance that the slope of the teeth tries to open.
    std::optional<Term> gap;
    /// A term that the row leaves out since all its points are fixed, but whose force they still bear.
    std::optional<Term> omitted;
};

/// Rows that keep a mechanism together where no real part does, such as the distance between two gears that have no
/// carrier. They bear force only where nothing else can.
struct AuxiliaryRows {
    std::vector<size_t> distances;
    std::vector<size_t> sums;
    /// This placement and all after it.
    size_t first_placement = 0;
};

/// Where the parts are among a system's coordinates and rows.
struct Layout {
    std::vector<Id> members;
    JointPoints joints;
    std::unordered_map<Id, Rotor> rotors;
    std::vector<Contact> contacts;
    AuxiliaryRows auxiliary;
};

struct StartVelocity {
    Point point;
    Vec2 velocity;
};

struct Blueprint {
    Equations equations;
    Layout layout;
    std::vector<Winding> windings;
    std::vector<Drive> drives;
    AppliedForces applied;
    /// The names that the loads' formulas read. Whoever knows what they mean adds a sensor for each to `applied`.
    std::vector<std::string> sensed;
    std::vector<StartVelocity> start_velocities;
    /// The fewest steps that free motion takes in 1/60 s.
    int substeps = 1;
};

} // namespace mw
