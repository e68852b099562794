#include "model/parts/path.h"

#include "model/geometry/spline.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

const Properties<Waypoint>& waypoint_properties() {
    static const Properties<Waypoint> properties{
        stored<&Waypoint::position, &Vec2::x>("x", translatable("Position x"))
            .measures(Quantity::length, range::coordinate, {-40, 40}),
        stored<&Waypoint::position, &Vec2::y>("y", translatable("Position y"))
            .measures(Quantity::length, range::coordinate, {-40, 40}),
        stored<&Waypoint::angle>("angle", translatable("Crank angle"))
            .measures(Quantity::angle, range::any, {0, 2 * pi}),
        stored<&Waypoint::weight>("weight", translatable("Importance")).measures(Quantity::plain, {0, 1e6}, {0, 20}),
        stored<&Waypoint::corner>("corner", translatable("Sharp corner")),
    };
    return properties;
}

/// The first point's, when the pen comes round to it again.
double closing_angle(const PenPath& path) {
    const double first = path.points.front().angle;
    const double span = path.points.back().angle - first;
    return first + std::copysign(2 * pi * std::max(1.0, std::ceil(std::abs(span) / (2 * pi) - 1e-9)), span);
}

struct PathKind {
    static constexpr Identity identity =
        Identity{"path", "paths", translatable("Path"), "path", rgb(0x4f6bed), 65}.since(2);
    static constexpr None variety{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, rescale{};

    static Properties<PenPath> properties() {
        const auto coordinate = [](Property<PenPath> property) {
            return std::move(property).measures(Quantity::length, range::coordinate, {});
        };
        return {
            stored<&PenPath::closed>("closed", translatable("Closed loop")),
            stored<&PenPath::joining>("joining", translatable("Line"))
                .one_of({{"smooth", translatable("Smooth")},
                         {"straight", translatable("Straight")},
                         {"none", translatable("Only the points")}}),
            stored<&PenPath::timing>("timing", translatable("Timing"))
                .one_of({{"free", translatable("Any speed")},
                         {"stroke", translatable("As drawn")},
                         {"angles", translatable("Crank angles")}}),
            stored<&PenPath::confines_pivots>("confines-pivots", translatable("Pivots inside a region")),
            coordinate(stored<&PenPath::region_from, &Vec2::x>("region-x1")),
            coordinate(stored<&PenPath::region_from, &Vec2::y>("region-y1")),
            coordinate(stored<&PenPath::region_to, &Vec2::x>("region-x2")),
            coordinate(stored<&PenPath::region_to, &Vec2::y>("region-y2")),
            stored<&PenPath::limits_links>("limits-links", translatable("Limit the links' length")),
            stored<&PenPath::longest_link>("longest-link", translatable("Longest link"))
                .measures(Quantity::length, range::optional_length, {2, 100})
                .by_factors()
                .when([](const PenPath& path) { return path.limits_links; }),
            stored<&PenPath::least_transmission>("least-transmission", translatable("Least transmission angle"))
                .measures(Quantity::angle, {0, pi / 2}, {0, radians(60)}),
            stored<&PenPath::pen>("pen"),
            stored<&PenPath::machine>("machine"),
            stored_list<&PenPath::points, waypoint_properties>("points", "waypoint"),
        };
    }

    static void check(const PenPath& path, const Surroundings& /*scene*/) {
        if (path.points.size() < 2)
            throw Error(tr("“{0}” needs at least {1} items", "points", 2));
    }

    static Box bounds(const PenPath& path, const Surroundings& /*scene*/) {
        Box box;
        const Spline line = line_of(path);
        for (const double place : line.places(1e-3 * norm(path.bounds().size())))
            box.add(line.at(place));
        return box;
    }

    /// A wish that is switched on for the first time starts from a value that suits the path.
    static void follow_up(PenPath& path, const Surroundings& /*scene*/, const PenPath& /*before*/,
                          std::string_view key) {
        const Box box = path.bounds();
        const double size = std::max(box.size().x, box.size().y);
        if (key == "timing" && !has_angles(path))
            time_evenly(path);
        if (key == "limits-links" && path.longest_link == 0)
            path.longest_link = round_step(1.5 * size);
        if (key == "confines-pivots" && path.region_from == path.region_to) {
            path.region_from = {box.centre().x - size, box.low.y - 1.15 * size};
            path.region_to = {box.centre().x + size, box.low.y - 0.15 * size};
        }
    }
};

} // namespace

Definition<PenPath> PenPath::definition() {
    return define<PenPath, PathKind>();
}

Box PenPath::bounds() const {
    Box box;
    for (const Waypoint& point : points)
        box.add(point.position);
    return box;
}

Box PenPath::region() const {
    Box box;
    box.add(region_from);
    box.add(region_to);
    return box;
}

Spline line_of(const PenPath& path) {
    std::vector<Knot> knots;
    knots.reserve(path.points.size());
    for (const Waypoint& point : path.points)
        knots.push_back({point.position, point.corner || path.joining != Joining::smooth});
    return {std::move(knots), path.closed};
}

Waypoint waypoint_at(const PenPath& path, const Spline& line, double place) {
    const auto span = static_cast<size_t>(place);
    const double share = place - static_cast<double>(span);
    const size_t count = path.points.size();
    const auto point = [&](size_t index) {
        Waypoint found = path.points[index % count];
        if (index >= count)
            found.angle = closing_angle(path);
        return found;
    };
    const Waypoint from = point(span);
    if (share == 0)
        return from;
    const Waypoint to = point(span + 1);
    return {line.at(place), std::lerp(from.angle, to.angle, share), std::min(from.weight, to.weight)};
}

bool has_angles(const PenPath& path) {
    return std::ranges::adjacent_find(path.points, std::not_equal_to(), &Waypoint::angle) != path.points.end();
}

void time_evenly(PenPath& path) {
    double way = 0;
    for (size_t i = 0; i < path.points.size(); ++i) {
        path.points[i].angle = way;
        way += distance(path.points[i].position, path.points[(i + 1) % path.points.size()].position);
    }
    for (Waypoint& point : path.points)
        point.angle *= way > 0 ? 2 * pi / way : 0;
}

void place_path(PenPath& path, const Frame& frame) {
    for (Waypoint& point : path.points)
        point.position = frame.to_world(point.position);
    path.region_from = frame.to_world(path.region_from);
    path.region_to = frame.to_world(path.region_to);
    path.longest_link *= frame.scale;
}

} // namespace mw
