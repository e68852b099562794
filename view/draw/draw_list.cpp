#include "view/draw/draw_list.h"

#include "model/core/overloaded.h"

#include <utility>

namespace mw {
namespace {

struct Edge {
    Vec2 low;
    Vec2 high;
    /// While it is the left side of an open trapezoid: the right side, and where that began.
    const Edge* partner = nullptr;
    double since = 0;

    double x_at(double y) const { return low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y); }
};

} // namespace

std::shared_ptr<const Shape> make_shape(std::vector<std::vector<Vec2>> contours) {
    auto shape = std::make_shared<Shape>(Shape{std::move(contours), {}});
    std::vector<Edge> edges;
    std::vector<double> levels;
    for (const auto& contour : shape->contours) {
        for (size_t i = 0; i < contour.size(); ++i) {
            const Vec2 a = contour[i];
            const Vec2 b = contour[(i + 1) % contour.size()];
            if (a.y < b.y || b.y < a.y)
                edges.push_back(a.y < b.y ? Edge{a, b} : Edge{b, a});
            if (std::isfinite(a.y))
                levels.push_back(a.y);
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.low.y; });

    const auto close = [&](Edge& left, double y) {
        if (const Edge* right = std::exchange(left.partner, nullptr)) {
            const Vec2 a{left.x_at(left.since), left.since};
            const Vec2 c{right->x_at(y), y};
            shape->triangles.insert(shape->triangles.end(),
                                    {a, {right->x_at(left.since), left.since}, c, a, c, {left.x_at(y), y}});
        }
    };
    std::vector<Edge*> crossing;
    auto next = edges.begin();
    for (size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        for (Edge* edge : crossing)
            if (edge->high.y <= y)
                close(*edge, y);
        std::erase_if(crossing, [&](const Edge* edge) { return edge->high.y <= y; });
        for (; next != edges.end() && next->low.y <= y; ++next)
            crossing.push_back(&*next);
        if (crossing.empty() || i + 1 == levels.size())
            continue;
        std::ranges::sort(crossing, {},
                          [middle = (y + levels[i + 1]) / 2](const Edge* edge) { return edge->x_at(middle); });
        for (size_t k = 0; k < crossing.size(); ++k) {
            const Edge* partner = k % 2 == 0 && k + 1 < crossing.size() ? crossing[k + 1] : nullptr;
            if (crossing[k]->partner == partner)
                continue;
            close(*crossing[k], y);
            crossing[k]->partner = partner;
            crossing[k]->since = y;
        }
    }
    return shape;
}

void DrawList::append(DrawList other, const Frame& frame) {
    const auto scaled = [&](Paint paint) { return Paint{paint.fill, paint.edge, paint.edge_width * frame.scale}; };
    const auto move_all = [&](auto& points) {
        for (Vec2& point : points)
            point = frame.to_world(point);
    };
    for (Primitive& item : other.items) {
        std::visit(Overloaded{
                       [&](Capsule& it) {
                           it = {frame.to_world(it.a), frame.to_world(it.b), it.radius_a * frame.scale,
                                 it.radius_b * frame.scale, scaled(it.paint)};
                       },
                       [&](Area& it) {
                           it = {it.shape, frame * it.frame, scaled(it.paint)};
                       },
                       [&](Stroke& it) {
                           move_all(it.points);
                           it.width *= frame.scale;
                       },
                       [&](Sprite& it) { move_all(it.corners); },
                       [&](Label& it) {
                           it.at = frame.to_world(it.at);
                           it.size *= frame.scale;
                       },
                   },
                   item);
        add(std::move(item));
    }
}

void DrawList::fade(double share) {
    const auto fade_paint = [&](Paint& paint) {
        paint = {paint.fill.faded(share), paint.edge.faded(share), paint.edge_width};
    };
    for (Primitive& item : items)
        std::visit(Overloaded{[&](Capsule& it) { fade_paint(it.paint); }, [&](Area& it) { fade_paint(it.paint); },
                              [&](Sprite& it) { it.opacity *= share; },
                              [&](auto& it) { it.colour = it.colour.faded(share); }},
                   item);
}

void DrawList::dashes(Vec2 a, Vec2 b, double width, Colour colour) {
    const int count = static_cast<int>(std::clamp(distance(a, b) / (9 * pixel), 1.0, 300.0));
    for (int i = 0; i < count; ++i)
        line(lerp(a, b, (i + 0.2) / count), lerp(a, b, (i + 0.7) / count), width, colour);
}

void DrawList::arrow(Vec2 tail, Vec2 tip, double width, Colour colour) {
    const Vec2 back = unit(tail - tip) * std::min((5 + 2.5 * width) * pixel, distance(tail, tip));
    line(tail, tip + back * 0.8, width, colour);
    polygon({tip, tip + back + perp(back) * 0.42, tip + back - perp(back) * 0.42}, {colour, colour, pixel});
}

void DrawList::tag(const std::string& text, Vec2 at, Colour colour, Colour ground) {
    const double size = 12 * pixel;
    const Vec2 half{std::max(0.0, text_width(text) / 2 - 0.25) * size, 0};
    add(Capsule{at - half, at + half, 0.75 * size, 0.75 * size, {ground}});
    add(Label{text, at, size, colour});
}

std::vector<Vec2> arc_points(Vec2 centre, double radius, double from, double sweep) {
    const int count = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / radians(9))));
    std::vector<Vec2> points;
    for (int i = 0; i <= count; ++i)
        points.push_back(centre + polar(radius, from + sweep * i / count));
    return points;
}

std::vector<Vec2> circle_points(Vec2 centre, double radius, int count) {
    std::vector<Vec2> points(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i)
        points[static_cast<size_t>(i)] = centre + polar(radius, 2 * pi * i / count);
    return points;
}

std::vector<Vec2> rounded_hull(std::vector<Vec2> points, double radius) {
    const std::vector<Vec2> hull = convex_hull(std::move(points));
    if (hull.size() == 1 || (hull.size() == 2 && hull[0] == hull[1]))
        return circle_points(hull[0], radius, 40);
    std::vector<Vec2> outline;
    for (size_t i = 0; i < hull.size(); ++i) {
        const double from = angle_of(hull[i] - hull[(i + hull.size() - 1) % hull.size()]) - pi / 2;
        const double to = unwrap(angle_of(hull[(i + 1) % hull.size()] - hull[i]) - pi / 2, from + pi / 2);
        std::ranges::copy(arc_points(hull[i], radius, from, to - from), std::back_inserter(outline));
    }
    return outline;
}

double text_width(std::string_view text) {
    double width = 0;
    for (const unsigned char byte : text)
        width += byte >= 0xE3                 ? 1
                 : byte >= 0xC0               ? 0.55
                 : byte >= 0x80               ? 0
                 : byte == ' ' || byte == '.' ? 0.3
                 : byte == 'm'                ? 0.92
                                              : 0.6;
    return width;
}

} // namespace mw
