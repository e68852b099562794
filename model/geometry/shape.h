// An area of the plane, with its contours and its triangulation.
#pragma once

#include "model/core/plane.h"

#include <memory>

namespace mw {

struct Shape {
    /// Closed, and filled by the even-odd rule.
    std::vector<std::vector<Vec2>> contours;
    /// The same area, three corners at a time.
    std::vector<Vec2> triangles;
};

/// Cuts the area into horizontal trapezoids, so it may be concave and have holes. Contours must not cross.
std::shared_ptr<const Shape> make_shape(std::vector<std::vector<Vec2>> contours);
/// The same for one convex contour, as a fan. It is quick enough for shapes that are made anew for each frame.
std::shared_ptr<const Shape> make_convex_shape(std::vector<Vec2> contour);

} // namespace mw
