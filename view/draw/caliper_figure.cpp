#include "view/draw/caliper_figure.h"

namespace mw {
namespace {

/// A distance is measured along the x axis of `frame`, from its origin to x = `length`.
struct CaliperAxis {
    Frame frame;
    double length = 0;
};

CaliperAxis axis_of_distance(const Scene& scene, const Caliper& caliper) {
    const Vec2 a = place_of(scene, caliper.a);
    const double heading = angle_of(place_of(scene, caliper.b) - a);
    const double length = value_of(scene, caliper);
    if (caliper.type == Caliper::Type::from_line)
        return {{place_of(scene, caliper.c) - polar(length, heading + pi / 2), heading + pi / 2}, length};
    return {{a, caliper.along == Caliper::Along::straight     ? heading
                : caliper.along == Caliper::Along::horizontal ? 0
                                                              : pi / 2},
            length};
}

struct CaliperSector {
    Vec2 vertex;
    double from = 0;
    double sweep = 0;
    /// The first line does not pass through the vertex, and a parallel stands in for it.
    bool is_transferred = true;
};

CaliperSector sector_of_angle(const Scene& scene, const Caliper& caliper) {
    const Vec2 a = place_of(scene, caliper.a);
    if (caliper.type == Caliper::Type::slope)
        return {a, 0, value_of(scene, caliper)};
    Caliper counted = caliper;
    if (counted.span == Caliper::Span::half_turn)
        counted.span = Caliper::Span::either_way;
    const std::optional<Vec2> crossing = crossing_of(scene, caliper);
    return {crossing.value_or(place_of(scene, caliper.c)), angle_of(place_of(scene, caliper.b) - a),
            value_of(scene, counted), !crossing};
}

/// The share of the span that lies between its nearer end and the value, as a start and a stretch.
std::array<double, 2> beyond_span(double label) {
    const double end = std::clamp(label, 0.0, 1.0);
    return {end, label - end};
}

CaliperFigure distance_figure(const Scene& scene, const Caliper& caliper) {
    const CaliperAxis axis = axis_of_distance(scene, caliper);
    const auto at = [&](double share) { return axis.frame.to_world({share * axis.length, caliper.offset}); };
    const Vec2 a = place_of(scene, caliper.a);
    const Vec2 b = place_of(scene, caliper.b);
    const bool is_from_line = caliper.type == Caliper::Type::from_line;
    return {{at(0), at(1)},
            {at(beyond_span(caliper.label)[0]), at(caliper.label)},
            {{is_from_line ? nearest_on_segment(at(0), a, b) : a, at(0)},
             {is_from_line ? place_of(scene, caliper.c) : b, at(1)}},
            at(caliper.label)};
}

CaliperFigure angle_figure(const Scene& scene, const Caliper& caliper) {
    const CaliperSector sector = sector_of_angle(scene, caliper);
    const double radius = std::abs(caliper.offset);
    const auto at = [&](double share) { return sector.vertex + polar(radius, sector.from + share * sector.sweep); };
    const auto arc = [&](double start, double stretch) {
        const int steps = 1 + static_cast<int>(std::min(std::abs(stretch * sector.sweep) / radians(2), 360.0));
        std::vector<Vec2> points;
        for (int i = 0; i <= steps; ++i)
            points.push_back(at(start + stretch * i / steps));
        return points;
    };
    const auto nearest = [&](Vec2 end, const Spot& from, const Spot& to) {
        return nearest_on_segment(end, place_of(scene, from), place_of(scene, to));
    };
    const auto [end, stretch] = beyond_span(caliper.label);
    return {arc(0, 1),
            arc(end, stretch),
            {{sector.is_transferred ? sector.vertex : nearest(at(0), caliper.a, caliper.b), at(0)},
             {caliper.type == Caliper::Type::slope ? nearest(at(1), caliper.a, caliper.b)
                                                   : nearest(at(1), caliper.c, caliper.d),
              at(1)}},
            at(caliper.label)};
}

} // namespace

CaliperFigure figure_of(const Scene& scene, const Caliper& caliper) {
    return caliper.is_angle() ? angle_figure(scene, caliper) : distance_figure(scene, caliper);
}

void place_label(const Scene& scene, Caliper& caliper, Vec2 at, double snap) {
    // Both are lengths along the span.
    double from_middle = 0;
    double whole = 0;
    if (caliper.is_angle()) {
        const CaliperSector sector = sector_of_angle(scene, caliper);
        caliper.offset = distance(sector.vertex, at);
        from_middle = caliper.offset * unwrap(angle_of(at - sector.vertex) - sector.from - sector.sweep / 2, 0);
        whole = caliper.offset * sector.sweep;
    } else {
        const CaliperAxis axis = axis_of_distance(scene, caliper);
        caliper.offset = axis.frame.to_local(at).y;
        from_middle = axis.frame.to_local(at).x - axis.length / 2;
        whole = axis.length;
    }
    // A value far beyond a short span would fly off as the span grows.
    const bool is_centred = std::abs(from_middle) <= snap || std::abs(whole) <= snap;
    caliper.label = is_centred ? 0.5 : std::clamp(0.5 + from_middle / whole, -1.0, 2.0);
}

std::optional<Vec2> crossing_of(const Scene& scene, const Caliper& angle) {
    const Vec2 a = place_of(scene, angle.a);
    const Vec2 c = place_of(scene, angle.c);
    const Vec2 first = place_of(scene, angle.b) - a;
    const Vec2 second = place_of(scene, angle.d) - c;
    if (a == c)
        return a;
    const double along_first = cross(c - a, second) / cross(first, second);
    const double reach = norm(first) + norm(second) + distance(a, c);
    if (std::abs(cross(unit(first), unit(second))) > 1e-9 && std::abs(along_first) * norm(first) < 1.5 * reach)
        return a + first * along_first;
    return std::nullopt;
}

std::string caliper_text(const Scene& scene, const Caliper& caliper) {
    const LengthUnit lengths = scene.settings.length_unit;
    const double one = display_unit(Quantity::length, lengths).si;
    const double step = caliper.is_angle()
                            ? radians(0.01)
                            : one * std::pow(10, std::floor(std::log10(scene.settings.part_size / one / 200)));
    return display_text(std::round(value_of(scene, caliper) / step) * step + 0.0, caliper.quantity(), lengths);
}

} // namespace mw
