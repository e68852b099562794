// All the values of a mechanism at one pose, as tables of text to show, copy or print.
#pragma once

#include "model/analysis/measurement.h"
#include "model/analysis/value_table.h"

namespace mw {

/// Links, joints, sliders, transmission angles, drivers, whatever else the parts measure, pin forces and pivots; each
/// only if the scene has any. Directions are counter-clockwise from the x axis. `now` is a measurement of `scene` in
/// any pose. With `in_radians`, angular velocities are in rad/s in place of rpm.
/// Energies and powers count as forces.
std::vector<ValueTable> pose_tables(const Scene& scene, const Measurement& now, bool in_radians,
                                    bool with_forces = true);

/// With tabs between the cells and an empty line between the tables, for a spreadsheet or a report.
std::string tabbed_text(std::span<const ValueTable> tables);

} // namespace mw
