// Sets properties with all that follows from them, and adds the parts that need no drawing.
#pragma once

#include "model/scene/property.h"

namespace mw {

/// Throws Error if the value is not allowed, or the mechanism could not follow it.
void set_property(Scene& scene, Id object, std::string_view key, const Value& value);

bool can_drive(const Object& object);
/// The part's driver, which is made at a pleasant speed if there is none.
Ref<Driver> ensure_driver(Scene& scene, Id part);

/// A driver's position: its part's angle from what it is relative to, or its slider's travel.
double driver_position(const Scene& scene, const Driver& driver);
/// Moves the mechanism until the driver is there, by the shorter way round if it can. Throws Error if it cannot reach.
/// It stops a hundredth of a degree short of a pose in which the linkage could go on in two ways.
void set_driver_position(Scene& scene, Ref<Driver> driver, double position);

/// A link from one joint to another. Between the centres of two meshing gears it is a carrier, so the second is freed.
Ref<Link> add_link(Scene& scene, JointRef a, JointRef b);

/// A slack spring, as stiff as suits the parts around. A free joint with nothing else on it gets a small weight.
Ref<Spring> add_spring(Scene& scene, JointRef a, JointRef b);

} // namespace mw
