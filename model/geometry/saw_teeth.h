// The teeth of a ratchet wheel, and where a pawl lies on them. Each has a radial face, and a back that falls evenly to
// the next face in the direction in which the wheel may turn.
#pragma once

#include "model/core/plane.h"

namespace mw {

/// About the origin, with a face along x.
struct SawTeeth {
    /// To the tips.
    double radius = 1;
    int count = 12;
    /// 1 if the wheel may turn counter-clockwise, and else -1.
    double sense = 1;

    /// The signed angle from one face to the next.
    double pitch() const { return sense * 2 * pi / count; }
    double root_radius() const { return radius * (1 - std::min(0.35 * 2 * pi / count, 0.25)); }
    std::vector<Vec2> outline() const;

    /// For a pawl whose hinge is this far from the centre: the length at which it clears the tooth behind its tip.
    double usual_pawl_length(double hinge_distance) const;
    /// The direction of a pawl's tip when that is `tip_radius` from the centre, or as near to that as it gets.
    double tip_direction(Vec2 hinge, double length, double tip_radius) const;
    /// Where its tip would be among the roots, in teeth from the face along x.
    double teeth_to_tip(Vec2 hinge, double length) const {
        return tip_direction(hinge, length, root_radius()) / pitch();
    }
    /// The face that it would push next. One that it touches counts, in spite of rounding.
    double face_ahead(Vec2 hinge, double length) const { return std::ceil(teeth_to_tip(hinge, length) - 1e-6); }
    /// Where its tip rides on the back of a tooth.
    Vec2 riding_tip(Vec2 hinge, double length) const;
};

} // namespace mw
