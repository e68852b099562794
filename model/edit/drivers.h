// Edits to what drives a mechanism: cylinders, motors, and the positions that a driver goes through.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// With its driver, and a stroke that the mechanism can make. Throws Error if it can make none.
Ref<Cylinder> add_cylinder(Scene& scene, JointRef a, JointRef b);

/// Gives a driver the stall torque and free speed with which, as a motor, it has its former speed within a second or
/// so.
void make_motor_line(Scene& scene, Ref<Driver> driver);

/// A time and a position on each line, as typed or as pasted from a spreadsheet, under headings or not. Bare numbers
/// are in seconds and in the unit that `quantity` is shown in. The times count from the first. Throws Error.
std::vector<TimedPosition> positions_from_text(const std::string& text, Quantity quantity, LengthUnit lengths);
std::string positions_text(std::span<const TimedPosition> rows, Quantity quantity, LengthUnit lengths);

/// Throws Error if the mechanism cannot get to where a driver's program or table starts.
void check_first_positions(const Scene& scene);

} // namespace mw
