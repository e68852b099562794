// Decides where on its loop the pen is meant to pass each of a goal's points.
#pragma once

#include "model/solver/coordinates.h"
#include "model/synthesis/goal.h"
#include "model/synthesis/tuning/pen_loop.h"

namespace mw {

struct Match {
    /// How the phases may change.
    enum class Play {
        /// Each by itself, so long as they stay in order and within one period.
        each,
        /// All by the same amount.
        shift,
        /// The same, and all their gaps by one factor.
        stretch,
    };

    Play play = Play::each;
    /// One for each point.
    Vector phases;
};

/// Matches that keep the goal's timing, or without one spread its points as they are spread along the path. They start
/// all round the loop, and if the goal is open take larger and smaller shares of it.
std::vector<Match> even_matches(const Goal& goal, const PenLoop& loop);
/// The best that the goal's timing allows.
Match best_match(const Goal& goal, const PenLoop& loop);
/// Moves the phases to the nearest best.
void refine(Match& match, const Goal& goal, const PenLoop& loop);

std::vector<Vec2> pen_places(const Match& match, const PenLoop& loop);
/// The sum of the squared distances, by their weights.
double weighted_squares(const Goal& goal, std::span<const Vec2> pen);

/// A way in which the phases can change together, and the motion of the pen's places that it makes.
struct Slip {
    size_t first = 0;
    std::vector<Vec2> motions;
};
/// They are at right angles to one another, by the goal's weights.
std::vector<Slip> slips_of(const Match& match, const Goal& goal, const PenLoop& loop);

} // namespace mw
