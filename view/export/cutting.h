// A mechanism's parts laid flat at true scale, for a laser cutter or a printer. Everything here is in millimetres.
#pragma once

#include "model/parts/base/outline.h"
#include "model/scene/scene.h"

#include <iosfwd>

namespace mw {

struct CuttingOptions {
    double hole_diameter = 3;
    /// The play of each mesh along its pitch circle; each of its two gears gives half.
    double backlash = 0.2;
};

struct FlatPart : Outline {
    Id id;
    std::string name;
};

struct Sheet {
    std::vector<FlatPart> parts;
    double hole_diameter = 0;
    Vec2 size;
    /// Meshes that will not work as cut, one sentence each.
    std::vector<std::string> warnings;
};

/// Every part that has an outline, where it is in the scene's pose.
std::vector<FlatPart> flat_parts(const Scene& scene, const CuttingOptions& options);
/// Throws Error if there is none.
void require_parts_to_cut(const Scene& scene);
/// The same parts side by side, with y up from the sheet's corner. Throws Error if there are none.
Sheet lay_flat(const Scene& scene, const CuttingOptions& options);

void write_dxf(std::ostream& out, const Sheet& sheet);
void write_svg(std::ostream& out, const Sheet& sheet);

} // namespace mw
