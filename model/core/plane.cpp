#include "model/core/plane.h"

namespace mw {

Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = unit(b - a);
    return a + along * std::clamp(dot(point - a, along), 0.0, distance(a, b));
}

Vec2 nearest_on_line(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = unit(b - a);
    return a + along * dot(point - a, along);
}

} // namespace mw
