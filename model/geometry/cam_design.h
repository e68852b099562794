// All that decides the outline of a cam, as plain numbers.
#pragma once

#include "model/core/plane.h"
#include "model/geometry/motion_law.h"

namespace mw {

enum class CamOutline { program, eccentric, heart, snail, free };
enum class TappetTip { roller, flat, knife };

/// A follower, seen from its cam's centre. One that slides rises along x; one that swings has its pivot on the x axis.
/// Its travel is that of its joint: the x, or the arc from where the arm would point at the cam's centre.
struct TappetLayout {
    TappetTip tip = TappetTip::knife;
    /// From the joint to the rim of a roller, or to a flat face. A knife has none.
    double radius = 0;
    /// The y of one that slides.
    double offset = 0;
    /// From the pivot to the joint, or 0 if it slides.
    double arm = 0;
    double pivot_distance = 0;
    /// The sign of y at the joint of one that swings.
    double side = 1;

    bool operator==(const TappetLayout&) const = default;
    bool swings() const { return arm > 0; }
};

/// The members are those of Cam.
struct CamDesign {
    CamOutline outline = CamOutline::program;
    std::vector<MotionSegment> segments;
    double base_radius = 0;
    double lift = 0;
    std::vector<Vec2> points;
    double start = 0;
    bool clockwise = false;
    bool grooved = false;
    double pressure_limit = radians(30);
    TappetLayout follower;

    bool operator==(const CamDesign&) const = default;
};

} // namespace mw
