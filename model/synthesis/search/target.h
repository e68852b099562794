// A goal made ready for the search: centred, with a diagonal of 1, and thinned to a few points.
#pragma once

#include "model/synthesis/goal.h"

namespace mw {

struct SearchTarget {
    /// Keeps at most `most_points`, spread by length and weight.
    SearchTarget(const Goal& goal, size_t most_points);

    size_t size() const { return points.size(); }
    /// The crank's turn at each point of `other`, from those at its own.
    std::vector<double> turns_for(std::span<const double> other_progress, std::span<const double> turns) const;

    /// From its coordinates to the goal's.
    Frame frame;
    std::vector<Vec2> points;
    /// Each stands for the goal's points around it. They add up to 1.
    std::vector<double> weights;
    /// How far along the goal each point is, as `progress_along` says.
    std::vector<double> progress;
    /// How far the pen may stray from the line to the next point.
    std::vector<double> leeway;
    bool closed = true;
    Timing timing = Timing::free;
    /// As `crank_schedule` says, unless the timing is free.
    CrankSchedule schedule;
    /// In its own coordinates.
    Wishes wishes;
};

/// Rises strictly from 0 at the first point to 1 at the last, nearly as the length does.
std::vector<double> progress_along(const Goal& goal);

/// Moves `turns` as little as will put them in order within one turn.
void put_in_order(std::span<double> turns);

} // namespace mw
