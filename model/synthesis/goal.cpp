#include "model/synthesis/goal.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/core/units.h"

namespace mw {
namespace {

bool has_three_places(const Goal& goal) {
    const double apart = 1e-9 * goal.diagonal();
    std::vector<Vec2> places;
    for (const Waypoint& point : goal.points) {
        const auto same = [&](Vec2 place) { return distance(place, point.position) <= apart; };
        if (point.weight > 0 && std::ranges::none_of(places, same))
            places.push_back(point.position);
        if (places.size() == 3)
            return true;
    }
    return false;
}

/// The angles unwrapped so that they go in `direction`.
std::vector<double> turns_towards(const Goal& goal, double direction) {
    std::vector<double> turns{0};
    for (size_t i = 1; i < goal.points.size(); ++i) {
        const double step = direction * (goal.points[i].angle - goal.points[i - 1].angle);
        turns.push_back(turns.back() + std::max(unwrap(step, pi - 1e-9), 0.0));
    }
    return turns;
}

void check_wishes(const Goal& goal) {
    const auto& [region, longest, transmission] = goal.wishes;
    if (!(transmission >= 0 && transmission < pi / 2))
        throw Error(tr("The least transmission angle must be under 90°: no crank turns with it always square."));
    // No pen is more than three links from the crank's pivot.
    const Vec2 size = goal.bounds().size();
    if (longest && !(*longest * 6 > std::max(size.x, size.y)))
        throw Error(
            tr("The longest link is too short for this path: it must be over a sixth of its size, which is {0}.",
               display_text(std::max(size.x, size.y) / 6, Quantity::length, LengthUnit::millimetre)));
    if (!region)
        return;
    if (!(norm(region->size()) > 0.02 * goal.diagonal()))
        throw Error(tr("The region for the pivots is too small to hold two of them."));
    const auto is_out_of_reach = [&](const Waypoint& point) {
        const Box& box = *goal.wishes.pivots_within;
        const Vec2 p = point.position;
        const Vec2 nearest{std::clamp(p.x, box.low.x, box.high.x), std::clamp(p.y, box.low.y, box.high.y)};
        return distance(p, nearest) > 3 * *goal.wishes.longest_link;
    };
    if (longest && std::ranges::any_of(goal.points, is_out_of_reach))
        throw Error(tr("Links this short cannot reach the path from the region for the pivots. Move the region nearer, "
                       "or allow longer links."));
}

} // namespace

CrankSchedule crank_schedule(const Goal& goal) {
    for (const double direction : {1.0, -1.0}) {
        std::vector<double> turns = turns_towards(goal, direction);
        if (!(turns.back() > 1e-9))
            throw Error(tr("The timing cannot be kept, since all the points have the same crank angle."));
        if (turns.back() < 2 * pi + 1e-6)
            return {direction, std::move(turns)};
    }
    throw Error(tr("The crank angles contradict the order of the points: they must go one way round, in one turn."));
}

Box Goal::bounds() const {
    Box box;
    for (const Waypoint& point : points)
        box.add(point.position);
    return box;
}

void check_goal(const Goal& goal) {
    if (!has_three_places(goal))
        throw Error(tr("A path needs at least three distinct points."));
    if (goal.points.size() > most_waypoints)
        throw Error(tr("A path can have at most {0} points.", most_waypoints));
    if (!(goal.diagonal() >= 1e-5 && goal.diagonal() <= 1e4))
        throw Error(tr("A path must be from 0.01 mm to 10 km across."));
    if (goal.timing != Timing::free)
        crank_schedule(goal);
    check_wishes(goal);
}

Misfit misfit_of(const Goal& goal, std::span<const Vec2> pen) {
    Misfit misfit;
    double weights = 0;
    for (size_t i = 0; i < goal.points.size(); ++i) {
        const Waypoint& point = goal.points[i];
        const double off = distance(point.position, pen[i]);
        weights += point.weight;
        misfit.rms += point.weight * off * off;
        misfit.mean += off / static_cast<double>(goal.points.size());
        misfit.largest = std::max(misfit.largest, off);
        misfit.sum_of_squares += off * off;
    }
    misfit.rms = std::sqrt(misfit.rms / weights);
    return misfit;
}

bool fits_well(const Goal& goal, const Misfit& misfit) {
    return misfit.rms <= 0.02 * goal.diagonal();
}

} // namespace mw
