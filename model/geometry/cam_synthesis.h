// From a motion program to the curve that gives it to a follower, by turning the follower backwards round the cam.
#pragma once

#include "model/geometry/cam_design.h"
#include "model/geometry/contour.h"

#include <optional>

namespace mw {

/// A cam and its follower at one angle.
struct CamMoment {
    /// From the base circle, with its rates by the cam's angle.
    Lift lift;
    /// Never negative.
    double pressure_angle = 0;
    /// Of the outline where it is touched: negative in a hollow or an undercut, and infinite where it is straight.
    double curvature_radius = 0;
    bool is_undercut = false;
    /// In the cam's frame.
    Vec2 contact;
};

/// A follower's joint at some travel, in the frame of its layout.
struct TappetPlace {
    TappetPlace(const TappetLayout& follower, double travel);

    /// How the follower moves at `point` for each unit of travel.
    Vec2 motion_at(Vec2 point) const { return rising + perp(point - joint) * bend; }

    Vec2 joint;
    /// Of length 1. It is also the normal of a flat face.
    Vec2 rising{1, 0};
    /// The curvature of its path.
    double bend = 0;
};

/// The travel at which a follower touches a circle about the cam's centre, if it can.
std::optional<double> travel_on_circle(const TappetLayout& follower, double radius);
/// Beyond this it comes no farther from the centre.
double farthest_travel(const TappetLayout& follower);
/// Between the normal at a contact and the way that the follower moves there.
double pressure_angle_of(Vec2 normal, Vec2 motion);

/// It is quick to make. The design needs segments, and a follower that can touch its base circle.
class CamSynthesis {
public:
    explicit CamSynthesis(const CamDesign& design);

    const MotionProgram& program() const { return program_; }
    /// Whether the follower can go as far, and a face that swings never keeps up with the cam.
    bool is_possible() const;
    CamMoment moment(size_t segment, double share) const;
    /// Whether the velocity jumps where a segment starts, in a way that the follower's tip cannot follow.
    bool cuts_corner(size_t segment) const;
    /// The pitch curve, or for a flat face the outline itself. It runs counter-clockwise in the cam's frame.
    Contour contour() const;

private:
    /// In the frame of the layout, with rates for each radian counter-clockwise.
    ContourPoint pitch_point(const Lift& lift) const;
    ContourPoint envelope_point(const Lift& lift) const;
    ContourPoint point(const Lift& lift) const;
    /// The direction of the layout in the cam's frame.
    double heading(size_t segment, double share) const;

    MotionProgram program_;
    TappetLayout follower_;
    double start_;
    /// 1 for a cam that turns counter-clockwise.
    double sense_;
    bool grooved_;
    double lowest_;
    /// The follower's travel at level 0.
    double datum_;
};

} // namespace mw
