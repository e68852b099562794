// Compiles a scene's parts into equations, one set for each group of parts that can affect one another.
#pragma once

#include "model/solver/actuators.h"
#include "model/solver/system.h"

#include <unordered_map>

namespace mw {

/// Counts the turns of a link or plate, so that its angle never wraps.
struct Winding {
    Id part;
    Point a;
    Point b;
    Vec2 last;
    double turns = 0;

    void update(const Vector& q);
    double angle() const { return angle_of(last) + 2 * pi * turns; }
};

struct GearSlot {
    Slot arc = 0;
    double radius = 1;
};

/// Teeth in mesh, with a gear or a rack.
struct Contact {
    Id part;
    /// Among the sums. Its multiplier is the force along the pitch line.
    size_t row = 0;
    /// The distance that the slope of the teeth tries to open.
    std::optional<Term> gap;
    /// The row's term for the line of centres, where it is left out since both centres are fixed.
    std::optional<Term> omitted;
};

/// Rows that keep a mechanism together where no real part does, such as the distance between two gears that have no
/// carrier. They bear force only where nothing else can.
struct Spares {
    std::vector<size_t> distances;
    std::vector<size_t> sums;
    /// This placement and all after it.
    size_t first_placement = 0;
};

/// Where the objects of a scene are among a system's coordinates and rows.
struct Layout {
    std::unordered_map<Id, Point> joints;
    std::unordered_map<Id, GearSlot> gears;
    std::vector<Id> members;
    std::vector<Contact> contacts;
    Spares spares;
};

struct Blueprint {
    Equations equations;
    Layout layout;
    std::vector<Winding> windings;
    std::vector<Drive> drives;
    Applied applied;
};

/// The objects that move together, in groups. Fixed joints connect nothing, and belong to no group.
std::vector<std::vector<Id>> find_islands(const Scene& scene);

/// The constants of meshes, racks and fastenings are those of the scene's pose.
Blueprint compile(const Scene& scene, std::vector<Id> members);

/// Three joints nearly in a line are hardly held by their three distances. This adds rows that hold them exactly.
void brace_flat_triangles(Equations& equations);

} // namespace mw
