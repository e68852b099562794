// One group of parts that move together, as the solver sees it: equations, drives and forces, and which part each is
// for.
#pragma once

#include "model/solver/drive.h"
#include "model/solver/equations.h"
#include "model/solver/joint_points.h"
#include "model/solver/load.h"

#include <unordered_map>

namespace mw {

/// Reads something more of a part for the analysis, from the pose and the multipliers of the sums. One that is not
/// determined is NaN.
struct Pickup {
    Id part;
    std::function<double(const Vector& q, std::span<const double> multipliers)> read;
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
    std::vector<Pickup> meters;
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
    std::vector<Seat> seats;
    /// Why the design cannot work. With any, nothing moves.
    Notices faults;
    AppliedForces applied;
    /// The names that the loads' formulas read. Whoever knows what they mean adds a sensor for each to `applied`.
    std::vector<std::string> sensed;
    std::vector<StartVelocity> start_velocities;
    /// The fewest steps that free motion takes in 1/60 s.
    int substeps = 1;
};

} // namespace mw
