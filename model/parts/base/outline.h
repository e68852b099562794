// The flat piece that a part is cut as.
#pragma once

#include "model/parts/base/references.h"

#include <string>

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

    /// Another piece that goes with it, such as a Geneva wheel's locking disc.
    struct Extra {
        /// Translated.
        std::string name;
        std::vector<std::vector<Vec2>> contours;
        std::vector<Vec2> holes;
    };
    std::vector<Extra> extras;
    /// If this part has an outline, the piece is made one with that. Its first contour is then the metal that it needs,
    /// and the others are cut out.
    Id cut_from;
};

/// Whether there is metal there.
bool is_solid_at(const Outline& outline, Vec2 point);
/// Leaves out the holes that would break through an edge.
void drop_cramped_holes(Outline& outline, const OutlineStyle& style);

} // namespace mw
