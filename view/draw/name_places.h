// Where the names of similar parts go.
#pragma once

#include "view/draw/painter.h"

namespace mw {

/// Beside a bar, away from its middle, where its length is shown.
inline Vec2 name_along(const Painter& painter, JointRef from, JointRef to) {
    const Vec2 a = painter.scene.position(from);
    const Vec2 b = painter.scene.position(to);
    return lerp(a, b, 0.7) - perp(unit(b - a)) * (8 * painter.pixel);
}

/// Clear of the block on a joint.
inline Vec2 name_under(const Painter& painter, JointRef joint) {
    return painter.scene.position(joint) - Vec2{0, 2 * painter.size + 6 * painter.pixel};
}

} // namespace mw
