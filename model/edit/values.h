// Sets properties with all that follows from them, and adds the parts that need no drawing.
#pragma once

#include "model/scene/queries.h"

namespace mw {

/// `key` is that of a property, or of another of the object's fields.
Value get_property(const Scene& scene, Id object, std::string_view key);
/// Throws Error if the value is not allowed, the object is locked, or the mechanism could not follow it.
void set_property(Scene& scene, Id object, std::string_view key, const Value& value);

/// The part's driver, which is made at a pleasant speed if there is none.
Ref<Driver> ensure_driver(Scene& scene, Id part);

/// Moves the mechanism until the driver is there, by the shorter way round if it can. Throws Error if it cannot reach.
/// It stops a hundredth of a degree short of a pose in which the linkage could go on in two ways.
void set_driver_position(Scene& scene, Ref<Driver> driver, double position);

/// A link from one joint to another. Between the centres of two meshing gears it is a carrier, so the second is freed.
Ref<Link> add_link(Scene& scene, JointRef a, JointRef b);

/// A slack spring, as stiff as suits the parts around. A free joint with nothing else on it gets a small weight.
Ref<Spring> add_spring(Scene& scene, JointRef a, JointRef b);

} // namespace mw
