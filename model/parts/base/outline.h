// The flat piece that a part is cut as.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Gear;

struct OutlineStyle {
    /// Units of the outline to a metre. The sizes below are in those units too.
    double scale = 1;
    double hole_diameter = 0;
    /// The play of each mesh along its pitch circle; each side gives half.
    double backlash = 0;
    /// Where a gear's teeth stand, in the world, scaled by its module.
    std::function<Frame(Ref<Gear>)> teeth_of;
};

/// Where the part is in the scene's pose.
struct Outline {
    /// Closed, and filled by the even-odd rule.
    std::vector<std::vector<Vec2>> contours;
    /// The centres of the holes for its pins.
    std::vector<Vec2> holes;
    /// A hole is left out, since there is no room for it.
    bool lacks_room = false;
};

} // namespace mw
