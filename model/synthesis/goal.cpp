#include "model/synthesis/goal.h"

#include "model/core/error.h"
#include "model/core/text.h"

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

} // namespace

Box Goal::bounds() const {
    Box box;
    for (const Waypoint& point : points)
        box.add(point.position);
    return box;
}

void check_goal(const Goal& goal) {
    if (!has_three_places(goal))
        throw Error(tr("A path needs at least three distinct points."));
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
