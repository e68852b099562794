#include "model/synthesis/path_goal.h"

#include "model/geometry/spline.h"

namespace mw {
namespace {

constexpr double samples_of_a_line = 120;
/// With more, keeping each would crowd out the even spread.
constexpr size_t most_landmarks = 60;

/// Converts between places on a line and the distance along it.
class Odometer {
public:
    Odometer(const Spline& line, double tolerance) : places_(line.places(tolerance)), ways_{0} {
        for (size_t i = 1; i < places_.size(); ++i)
            ways_.push_back(ways_.back() + distance(line.at(places_[i - 1]), line.at(places_[i])));
    }

    double length() const { return ways_.back(); }
    double way_to(double place) const { return look_up(places_, ways_, place); }
    double place_after(double way) const { return look_up(ways_, places_, way); }

private:
    static double look_up(const std::vector<double>& keys, const std::vector<double>& values, double key) {
        const auto next = static_cast<size_t>(std::ranges::upper_bound(keys, key) - keys.begin());
        if (next == keys.size())
            return values.back();
        return std::lerp(values[next - 1], values[next], (key - keys[next - 1]) / (keys[next] - keys[next - 1]));
    }

    std::vector<double> places_;
    std::vector<double> ways_;
};

/// The places of the points that must be among the samples, from the start to the end.
std::vector<double> landmarks_of(const PenPath& path, size_t spans) {
    std::vector<double> places{0};
    for (size_t i = 1; i < spans; ++i) {
        const Waypoint& before = path.points[i - 1];
        const Waypoint& point = path.points[i];
        const Waypoint& next = path.points[(i + 1) % path.points.size()];
        const bool is_bent =
            dot(unit(point.position - before.position), unit(next.position - point.position)) < std::cos(radians(20));
        if ((path.joining == Joining::smooth ? point.corner : is_bent) ||
            point.weight > std::min(before.weight, next.weight))
            places.push_back(static_cast<double>(i));
    }
    if (places.size() > most_landmarks)
        places.resize(1);
    places.push_back(static_cast<double>(spans));
    return places;
}

std::vector<Waypoint> samples_along(const PenPath& path) {
    const Spline line = line_of(path);
    const Odometer odometer(line, 1e-5 * norm(path.bounds().size()));
    if (odometer.length() == 0)
        return path.points;
    const std::vector<double> landmarks = landmarks_of(path, line.spans());
    std::vector<Waypoint> samples;
    for (size_t i = 1; i < landmarks.size(); ++i) {
        const double from = odometer.way_to(landmarks[i - 1]);
        const double to = odometer.way_to(landmarks[i]);
        const int steps = static_cast<int>(std::lround(samples_of_a_line * (to - from) / odometer.length()));
        if (to > from)
            samples.push_back(waypoint_at(path, line, landmarks[i - 1]));
        for (int step = 1; step < steps; ++step)
            samples.push_back(waypoint_at(path, line, odometer.place_after(std::lerp(from, to, 1.0 * step / steps))));
    }
    if (!path.closed)
        samples.push_back(path.points.back());
    return samples;
}

} // namespace

Goal goal_of(const PenPath& path) {
    Goal goal{path.joining == Joining::none ? path.points : samples_along(path), path.closed, path.timing};
    if (path.confines_pivots)
        goal.wishes.pivots_within = path.region();
    if (path.limits_links)
        goal.wishes.longest_link = path.longest_link;
    goal.wishes.least_transmission = path.least_transmission;
    return goal;
}

} // namespace mw
