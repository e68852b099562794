// A sheet for a laser, as SVG and DXF. Cuts are red and engraving is blue, and the engraving comes first.
#pragma once

#include "model/workshop/cutting_plan.h"

namespace mw {

/// It stands near the start of each sheet and STL, so that a later kit can tell them from the user's own files.
inline constexpr std::string_view kit_stamp = "Mechwright kit";

std::string sheet_svg(const CutSheet& sheet, Vec2 size);
std::string sheet_dxf(const CutSheet& sheet);

} // namespace mw
