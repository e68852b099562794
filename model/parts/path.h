// A path that the user wants a pen to follow, with their wishes for the machine. It takes no part in the motion.
#pragma once

#include "model/core/waypoint.h"
#include "model/parts/base/references.h"

namespace mw {

class Spline;

enum class Joining {
    /// A curve that is smooth but at the points that are corners.
    smooth,
    straight,
    /// Only the points themselves count.
    none,
};

struct PenPath {
    static constexpr Trait traits = Trait::of_mechanism | Trait::aim;
    static Definition<PenPath> definition();

    /// At least two. They keep their angles while the timing is free.
    std::vector<Waypoint> points;
    bool closed = true;
    Joining joining = Joining::smooth;
    Timing timing = Timing::free;

    /// The region and the length keep their values while they are not wished for.
    bool confines_pivots = false;
    /// Opposite corners of the region.
    Vec2 region_from;
    Vec2 region_to;
    bool limits_links = false;
    double longest_link = 0;
    double least_transmission = radians(30);

    /// The joint that was made or fitted to follow it, if any.
    JointRef pen;
    /// The parts that were inserted for it, which choosing another machine replaces.
    std::vector<Id> machine;

    bool operator==(const PenPath&) const = default;
    /// Of its points.
    Box bounds() const;
    Box region() const;
};

/// The line through its points, which is straight between them unless it is smooth.
Spline line_of(const PenPath& path);
/// At a place on its line. The angle goes evenly along a span, which weighs as much as its lighter end.
Waypoint waypoint_at(const PenPath& path, const Spline& line, double place);
/// Whether its points' angles differ.
bool has_angles(const PenPath& path);
/// Gives its points the angles of an even speed, at which the way back to the start would complete one turn.
void time_evenly(PenPath& path);
/// Takes its points, its region and its longest link from `frame` to the world.
void place_path(PenPath& path, const Frame& frame);

} // namespace mw
