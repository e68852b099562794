// What is asked of a machine: the points for its pen, and the user's wishes.
#pragma once

#include "model/core/waypoint.h"

#include <optional>

namespace mw {

inline constexpr size_t most_waypoints = 100'000;

struct Wishes {
    /// Holds every pivot on the ground.
    std::optional<Box> pivots_within;
    /// Between any two joints of one body, the ground and the pen included. Without it, small machines are preferred.
    std::optional<double> longest_link;
    /// The least that any transmission angle may be, or lack of 180°, in a whole turn.
    double least_transmission = radians(30);
};

struct Goal {
    /// In the order that the pen passes them. Only they are scored, so a line is given as many points.
    std::vector<Waypoint> points;
    /// Otherwise they are only a stretch of the pen's loop.
    bool closed = true;
    Timing timing = Timing::free;
    Wishes wishes;

    Box bounds() const;
    /// Of its bounds. Errors are judged against this.
    double diagonal() const { return norm(bounds().size()); }
};

/// When the crank is to pass a goal's points, if its timing is not free.
struct CrankSchedule {
    /// 1 for counter-clockwise, or -1. Only `Timing::angles` prescribes it.
    double direction = 1;
    /// How far it has gone at each point. They rise from 0 to at most a turn.
    std::vector<double> turns;
};

/// Throws Error if the angles go neither way round in one turn, or are all the same.
CrankSchedule crank_schedule(const Goal& goal);

/// Throws Error, naming the cause, if it has under three distinct points or its wishes contradict each other.
void check_goal(const Goal& goal);

/// The distances between a goal's points and the pen.
struct Misfit {
    /// The root of the mean of their squares, by their weights. This is what users see as the error.
    double rms = 0;
    double mean = 0;
    double largest = 0;
    double sum_of_squares = 0;
};

/// `pen` has the pen's place for each point.
Misfit misfit_of(const Goal& goal, std::span<const Vec2> pen);
/// Whether the error is at most 2% of the diagonal.
bool fits_well(const Goal& goal, const Misfit& misfit);

} // namespace mw
