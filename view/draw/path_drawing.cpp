#include "view/draw/path_drawing.h"

#include "model/core/text.h"
#include "model/edit/waypoints.h"
#include "model/geometry/spline.h"
#include "view/draw/palette.h"

#include <utility>

namespace mw {
namespace {

/// With more, dots and tags would run together.
constexpr size_t most_dots = 400;
constexpr size_t most_angle_tags = 24;

/// Leaves out what is too close to the last point to be seen.
void extend(std::vector<Vec2>& points, Vec2 point, double pixel) {
    if (points.size() > 1 && distance(points[points.size() - 2], points.back()) < pixel)
        points.pop_back();
    points.push_back(point);
}

void draw_marks(DrawList& list, const PenPath& path, const Spline& line, std::span<const double> places) {
    std::vector<Vec2> stretch;
    for (size_t i = 1; i < places.size(); ++i) {
        const bool is_marked =
            path.joining != Joining::none && is_marked_after(path, static_cast<size_t>(places[i - 1]));
        if (is_marked && stretch.empty())
            stretch.push_back(line.at(places[i - 1]));
        if (is_marked)
            extend(stretch, line.at(places[i]), list.pixel);
        if (!stretch.empty() && (!is_marked || i + 1 == places.size()))
            list.add(Stroke{std::exchange(stretch, {}), 12 * list.pixel, highlighter});
    }
    for (const Waypoint& point : path.points)
        if (point.weight > 1)
            list.disc(point.position, (path.joining == Joining::none ? 9 : 6) * list.pixel, {highlighter});
}

/// In the first span that has room for it between its handles.
void draw_direction(DrawList& list, const Spline& line, Colour colour) {
    const auto is_roomy = [&](size_t span) {
        return distance(line.at(static_cast<double>(span)), line.at(static_cast<double>(span + 1))) > 20 * list.pixel;
    };
    size_t span = 0;
    while (span < line.spans() && !is_roomy(span))
        ++span;
    const double place = static_cast<double>(span % line.spans()) + 0.5;
    const Vec2 at = line.at(place);
    const Vec2 ahead = unit(line.at(place + 0.01) - at) * list.pixel;
    list.polygon({at + ahead * 6, at - ahead * 4 + perp(ahead) * 5, at - ahead * 4 - perp(ahead) * 5}, {colour});
}

void draw_angle_tags(DrawList& list, const PenPath& path, Colour colour) {
    const Vec2 centre = path.bounds().centre();
    std::optional<Vec2> last;
    for (const Waypoint& point : path.points) {
        const Vec2 at = point.position + unit(point.position - centre) * (24 * list.pixel);
        if (last && distance(*last, at) < 26 * list.pixel)
            continue;
        list.tag(rounded_text(point.angle * 180 / pi, 1) + "°", at, colour, palette::white.faded(0.88));
        last = at;
    }
}

} // namespace

void draw_path(DrawList& list, const PenPath& path, Colour colour) {
    const Spline line = line_of(path);
    const std::vector<double> places = line.places(0.1 * list.pixel);
    std::vector<Vec2> points;
    for (const double place : places)
        extend(points, line.at(place), list.pixel);
    draw_marks(list, path, line, places);
    if (path.joining != Joining::none || path.points.size() > most_dots) {
        list.add(Stroke{points, 2.5 * list.pixel, colour});
    } else {
        list.add(Stroke{points, list.pixel, mixed(colour, palette::white, 0.55)});
        for (const Waypoint& point : path.points)
            list.disc(point.position, 3.5 * list.pixel, {colour});
    }
    draw_direction(list, line, colour);
}

void draw_timing(DrawList& list, const PenPath& path, Colour colour) {
    constexpr int beads = 48;
    if (path.timing == Timing::free || !has_angles(path))
        return;
    if (path.timing == Timing::angles && path.points.size() <= most_angle_tags) {
        draw_angle_tags(list, path, colour);
        return;
    }
    const Spline line = line_of(path);
    const auto angle_at = [&](size_t index) { return waypoint_at(path, line, static_cast<double>(index)).angle; };
    const double step = (angle_at(line.spans()) - angle_at(0)) / beads;
    size_t span = 0;
    for (int bead = 1; bead < beads && step != 0; ++bead) {
        const double angle = angle_at(0) + bead * step;
        while (span + 1 < line.spans() && (angle - angle_at(span + 1)) * step > 0)
            ++span;
        if (const double share = (angle - angle_at(span)) / (angle_at(span + 1) - angle_at(span)); share >= 0)
            list.disc(line.at(static_cast<double>(span) + std::min(share, 1.0)), 3 * list.pixel, {colour});
    }
}

void draw_region(DrawList& list, const PenPath& path) {
    if (!path.confines_pivots)
        return;
    const Box box = path.region();
    const std::vector<Vec2> corners{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    list.add(Area{make_convex_shape(corners), {}, {palette::muted.faded(0.08)}});
    for (size_t i = 0; i < corners.size(); ++i)
        list.dashes(corners[i], corners[(i + 1) % corners.size()], 1.4, palette::muted);
    list.add(Label{tr("Pivots go here"), corners[3] + Vec2{10, -14} * list.pixel, 12 * list.pixel, palette::muted, 0});
}

void draw_point_handle(DrawList& list, const Waypoint& point, Colour colour) {
    const Paint paint{palette::white, colour, 1.6 * list.pixel};
    static const auto square = make_convex_shape({{-4, -4}, {4, -4}, {4, 4}, {-4, 4}});
    if (point.corner)
        list.add(Area{square, {point.position, 0, list.pixel}, paint});
    else
        list.disc(point.position, 4 * list.pixel, paint);
}

} // namespace mw
