#include "model/edit/waypoints.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/geometry/spline.h"

namespace mw {

size_t insert_waypoint(PenPath& path, double place) {
    const Spline line = line_of(path);
    const size_t span = std::min(static_cast<size_t>(place), line.spans() - 1);
    Waypoint added = waypoint_at(path, line, place);
    added.corner = false;
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(span) + 1, added);
    return span + 1;
}

void remove_waypoint(PenPath& path, size_t index) {
    if (path.points.size() <= (path.closed || path.joining == Joining::none ? 3U : 2U))
        throw Error(tr("A path needs at least three distinct points."));
    path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(index));
}

bool is_marked_after(const PenPath& path, size_t index) {
    return path.points[index].weight > 1 && path.points[(index + 1) % path.points.size()].weight > 1;
}

void mark_stretch(PenPath& path, double from, double to, double reach) {
    const Spline line = line_of(path);
    const auto spans = static_cast<double>(line.spans());
    const auto wrapped = [&](double place) { return path.closed ? place - spans * std::floor(place / spans) : place; };
    std::vector<std::pair<double, Waypoint>> added;
    for (double* end : {&from, &to}) {
        const double place = wrapped(*end);
        if (distance(line.at(place), line.at(std::round(place))) <= reach)
            *end = std::round(*end);
        else if (path.joining != Joining::none && to - from < spans)
            added.emplace_back(place, waypoint_at(path, line, place));
    }
    for (auto i = static_cast<int>(std::ceil(from)); i <= to; ++i) {
        double& weight = path.points[static_cast<size_t>(wrapped(i))].weight;
        weight = std::max(weight, marked_weight);
    }
    if (added.size() == 2 && added[0].first < added[1].first)
        std::swap(added[0], added[1]); // the later one goes in first, so that the other's place still holds
    for (auto& [place, point] : added) {
        point.weight = std::max(point.weight, marked_weight);
        path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(place) + 1, point);
    }
}

void unmark_stretch(PenPath& path, size_t index) {
    const size_t count = path.points.size();
    path.points[index].weight = 1;
    for (const size_t step : {size_t{1}, count - 1}) {
        const size_t past_the_end = path.closed ? count : step == 1 ? 0 : count - 1;
        for (size_t i = (index + step) % count; i != past_the_end && path.points[i].weight > 1; i = (i + step) % count)
            path.points[i].weight = 1;
    }
}

bool looks_closed(const PenPath& path) {
    double longest = 0;
    for (size_t i = 1; i < path.points.size(); ++i)
        longest = std::max(longest, distance(path.points[i - 1].position, path.points[i].position));
    return distance(path.points.back().position, path.points.front().position) <= 1.5 * longest;
}

} // namespace mw
