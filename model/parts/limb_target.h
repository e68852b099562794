// A target for a hand or a foot: in a clip, the limb bends until its joint is there. model/rig/reaching.h does that.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct LimbTarget {
    /// The way that the knee or elbow turns the lower part of the limb.
    enum class Side { clockwise, anticlockwise };

    static constexpr Trait traits = Trait::of_figure | Trait::attached;
    static Definition<LimbTarget> definition();

    JointRef target;
    /// How many bones bend, counted up from the joint.
    int chain = 2;
    Side side = Side::clockwise;
    /// What hangs from the joint keeps its direction, as a foot does.
    bool level = true;
    /// It stays where it is while a clip moves the whole figure, and else it goes along.
    bool planted = true;
    /// The limb grows by up to `most_stretch` rather than fall short.
    bool stretches = true;
    /// From where the joint is in the scene's own pose.
    Vec2 shift;
    /// From 0, where the bones' own keys pose the limb, to 1.
    double blend = 0;
    /// In a scene as it is shown: takes the shift to the target's place.
    Frame space;

    static constexpr double most_stretch = 1.1;

    bool operator==(const LimbTarget&) const = default;
    Vec2 place() const { return space.to_world(shift); }
};

} // namespace mw
