#include "view/plot/free_place.h"

namespace mw {
namespace {

double area_over_labels(const DrawList& list, Vec2 middle, Vec2 half) {
    double area = 0;
    for (const Primitive& item : list.items) {
        const auto* label = std::get_if<Label>(&item);
        if (label == nullptr || std::abs(label->at.y - middle.y) > half.y + label->size)
            continue;
        const double width = text_width(label->text) * label->size;
        const Vec2 apart = label->at + Vec2{(0.5 - label->anchor) * width, 0} - middle;
        area += std::max(0.0, half.x + width / 2 + list.pixel - std::abs(apart.x)) *
                std::max(0.0, half.y + 0.65 * label->size - std::abs(apart.y));
    }
    return area;
}

} // namespace

Vec2 free_place(const DrawList& list, Vec2 at, Vec2 way, Vec2 size, const Box& bounds) {
    const Vec2 half = size * (list.pixel / 2);
    Vec2 best;
    double least = infinity;
    for (const double gap : {4, 14, 26}) {
        for (const double turn : {0, 45, -45, 180, 90, -90, 135, -135}) {
            const Vec2 out = rotated(unit(way), radians(turn));
            Vec2 middle = at + Vec2{out.x * half.x, out.y * half.y} / std::max(std::abs(out.x), std::abs(out.y)) +
                          out * (gap * list.pixel);
            if (!bounds.empty())
                middle = {std::max(std::min(middle.x, bounds.high.x - half.x), bounds.low.x + half.x),
                          std::max(std::min(middle.y, bounds.high.y - half.y), bounds.low.y + half.y)};
            const double covered = area_over_labels(list, middle, half);
            if (covered == 0)
                return middle;
            if (covered < least) {
                least = covered;
                best = middle;
            }
        }
    }
    return best;
}

} // namespace mw
