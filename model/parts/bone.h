// A bone of a figure, from `a` to `b`. The rig poses it, and to a mechanism it is part of the ground.
#pragma once

#include "model/parts/base/hinge.h"
#include "model/parts/base/surroundings.h"

namespace mw {

/// How keys move a bone off its joint, and stretch it.
struct Strain {
    Vec2 shift;
    /// Along it and across it. Its children move with its end, and keep their size.
    Vec2 scale{1, 1};

    bool operator==(const Strain&) const = default;
};

struct Bone {
    static constexpr Trait traits =
        Trait::of_figure | Trait::placed | Trait::slender | Trait::body | Trait::bar | Trait::rail | Trait::posable;
    static Definition<Bone> definition();

    JointRef a;
    JointRef b;
    /// Further joints that it carries.
    std::vector<JointRef> pins;
    double length = 0.1;
    /// As drawn; 0 takes the scene's part size.
    double width = 0;
    Bulk bulk;
    Hinge hinge;
    /// What keys ask for, with the shift along the axes of the figure at rest. Its joints do not show it.
    Strain keyed;
    /// In a scene as it is shown: what its joints have taken up, with the shift along the world's axes.
    Strain taken;

    bool operator==(const Bone&) const = default;
    /// What it turns about.
    Vec2 pivot(const Surroundings& scene) const { return scene.position(a) + taken.shift; }
    double radius(const Surroundings& scene) const { return (width > 0 ? width : scene.part_size()) / 2; }
};

} // namespace mw
