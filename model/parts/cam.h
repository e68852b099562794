// A disc cam: a wheel whose outline is worked out from a motion program, or is drawn.
#pragma once

#include "model/geometry/cam_design.h"
#include "model/parts/base/surroundings.h"

namespace mw {

struct Tappet;

struct Cam {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::body | Trait::wheel | Trait::turnable |
                                    Trait::pushable | Trait::owns_pivots;
    static Definition<Cam> definition();

    JointRef centre;
    std::vector<JointRef> pins;
    double angle = 0;
    CamOutline outline = CamOutline::program;
    /// Spans are angles, which must add up to a turn. Levels are lengths along the path of the follower's joint, so
    /// one that swings turns by the level over its arm. The lowest level is on the base circle.
    std::vector<MotionSegment> segments;
    double base_radius = 0.025;
    /// Of an eccentric, a heart or a snail.
    double lift = 0.01;
    /// A free curve goes through these, in the cam's frame.
    std::vector<Vec2> points;
    /// The direction, in the cam's frame, of the x axis of TappetLayout when the program starts.
    double start = pi / 2;
    /// The way that it must turn for the program to run forwards.
    bool clockwise = false;
    bool grooved = false;
    double pressure_limit = radians(30);
    /// The follower that makes the program's motion. Without one, that is a knife aimed at the centre.
    Ref<Tappet> designed_for;
    bool held = false;
    BodyRef fastened_to;
    Bulk bulk{0.05};

    bool operator==(const Cam&) const = default;
    void mirror();
};

/// A rise, a dwell, a fall and a dwell, to start from.
std::vector<MotionSegment> starting_program(double lift);
/// With its follower as that stands in the scene.
CamDesign cam_design(const Surroundings& scene, const Cam& cam);
/// How far it has turned past its follower since the program last started, from 0 to 2π.
double program_angle(const Surroundings& scene, const Cam& cam);
/// Nothing for a cam without a groove.
double groove_width(const Surroundings& scene, const Cam& cam);
/// The radius of a circle round it all, which for a grooved cam is its rim.
double cam_reach(const Surroundings& scene, const Cam& cam);

} // namespace mw
