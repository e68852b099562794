// A cam's follower: a roller, a flat face or a knife edge, at a joint of a part that slides or swings.
#pragma once

#include "model/parts/cam.h"

namespace mw {

struct Tappet {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::accessory;
    static Definition<Tappet> definition();

    Ref<Cam> cam;
    JointRef joint;
    RefTo<Trait::slides | Trait::body> carrier;
    TappetTip tip = TappetTip::roller;
    /// Of a roller, or from the joint to a flat face.
    double radius = 0.006;
    /// It never leaves the cam. If not, only a spring or its weight holds it there, unless it runs in a groove.
    bool captive = true;

    bool operator==(const Tappet&) const = default;
};

/// How a follower stands to a cam's centre.
struct TappetMount {
    TappetLayout layout;
    /// Of the layout's x axis, in the world.
    double direction = 0;
    /// The way that its joint moves as it rises, in the world.
    Vec2 rising;
    /// Of one that swings.
    JointRef pivot;
    /// Its guide or pivot keeps its place from the centre, so that the layout is the same in every pose.
    bool is_steady = false;
};

TappetMount tappet_mount(const Surroundings& scene, const Tappet& tappet, JointRef centre);
/// Its tip, in its own frame, where it rises along x. It is convex.
std::vector<Vec2> tappet_contour(const Surroundings& scene, const Tappet& tappet);

} // namespace mw
