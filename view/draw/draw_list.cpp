#include "view/draw/draw_list.h"

#include "model/core/overloaded.h"

namespace mw {

Sprite Sprite::mapped(const Affine& map) const {
    Sprite moved = *this;
    std::ranges::transform(corners, moved.corners.begin(), map);
    std::ranges::transform(warp.points, moved.warp.points.begin(), map);
    if (mask)
        moved.mask = std::make_shared<const Sprite>(mask->mapped(map));
    return moved;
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
                       [&](Sprite& it) { it = it.mapped(Affine::of(frame)); },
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
    add(Area{make_convex_shape({tip, tip + back + perp(back) * 0.42, tip + back - perp(back) * 0.42}),
             {},
             {colour, colour, pixel}});
}

void DrawList::tag(const std::string& text, Vec2 at, Colour colour, Colour ground) {
    const double size = 12 * pixel;
    const Vec2 half{std::max(0.0, text_width(text) / 2 - 0.25) * size, 0};
    add(Capsule{at - half, at + half, 0.75 * size, 0.75 * size, {ground}});
    add(Label{text, at, size, colour});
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
