// The rows and masses of a system, as its builder collects them. Each remembers the part that it comes from.
#pragma once

#include "model/solver/distance_row.h"
#include "model/solver/placement_row.h"
#include "model/solver/term.h"

namespace mw {

struct MassEntry {
    Slot row = 0;
    Slot column = 0;
    double mass = 0;
    Id owner;
};

/// Two points that a force acts between.
struct PointPair {
    Point a;
    Point b;
};

/// Resists a change in the offset between two points, with one weight along a unit `axis` and another across it.
struct Tie {
    PointPair ends;
    Vec2 axis;
    double along = 0;
    double across = 0;
    /// If not null, it resists a change in this instead, with the weight `along`.
    const SumRow* sum = nullptr;
};

/// Rows are numbered in the order of these lists, with two numbers for each placement.
struct Equations {
    Vector start;
    std::vector<bool> known;
    /// Coordinates that a body with mass takes along, and that so need none of their own.
    std::vector<bool> carried;
    std::vector<DistanceRow> distances;
    std::vector<PlacementRow> placements;
    std::vector<SumRow> sums;
    std::vector<Id> distance_owners;
    std::vector<Id> placement_owners;
    std::vector<Id> sum_owners;
    /// Both triangles of the symmetric mass matrix.
    std::vector<MassEntry> masses;
    /// The coordinates of each force element, for which the system's matrix keeps room.
    std::vector<std::vector<Slot>> tied;
    /// The length that tolerances are relative to.
    double size = 1;

    Slot add_coordinate(double value, bool is_known);
    Point add_point(Vec2 position, bool is_known);
    void add(DistanceRow row, Id owner);
    void add(PlacementRow row, Id owner);
    size_t add(SumRow row, Id owner);
    void add_mass(Point point, double mass, Id owner);
    /// A rigid body with its centre of mass at a + centre.x * d + centre.y * perp(d), where d = b - a. `spread` is its
    /// inertia about that centre over |d|².
    void add_mass(Point a, Point b, Vec2 centre, double mass, double spread, Id owner);

    std::vector<Id> row_owners() const;
    Vector mass_times(const Vector& motion) const;
};

} // namespace mw
