// The drawn sizes and places that several kinds of part share. `pixel` is a pixel's length.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// How much thinner than half a pitch teeth are drawn, in modules, so that a line shows between two in mesh.
inline constexpr double drawn_thinning = 0.06;

double joint_radius(const Scene& scene, double pixel);

/// A driver is drawn as an arrow on a circle around its part's pivot, or along its guide.
struct DriverGlyph {
    Frame frame;
    double radius = 0;
    bool linear = false;
};
DriverGlyph driver_glyph(const Scene& scene, const Driver& driver, double pixel);

/// The mean of an object's joints.
Vec2 middle_of(const Scene& scene, const Object& object);

} // namespace mw
