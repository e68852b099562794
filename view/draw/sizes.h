// The drawn sizes and places of parts, which drawing and picking must agree on. `pixel` is a pixel's length.
#pragma once

#include "model/scene/scene.h"

#include <array>

namespace mw {

double joint_radius(const Scene& scene, double pixel);

/// A driver is drawn as an arrow on a circle around its part's pivot, or along its guide.
struct DriverGlyph {
    Frame frame;
    double radius = 0;
    bool linear = false;
};
DriverGlyph driver_glyph(const Scene& scene, const Driver& driver, double pixel);

/// A torque is drawn like a driver, further out and under the pivot.
DriverGlyph torque_glyph(const Scene& scene, const Torque& torque, double pixel);
/// Half the width of its coils.
double spring_radius(const Scene& scene);

/// The tail and the tip. Its length grows slowly with the force, so that any force can be seen.
std::array<Vec2, 2> force_arrow(const Scene& scene, const Object& force, double time);
/// The magnitude whose arrow has this length.
double force_for_arrow(const Scene& scene, double length);

/// Where a mesh's pitch circles touch.
Vec2 pitch_point(const Scene& scene, const GearMesh& mesh);
/// The mean of an object's joints.
Vec2 middle_of(const Scene& scene, const Object& object);

} // namespace mw
