// A bone of a figure, from `a` to `b`. The rig poses it, and to a mechanism it is part of the ground.
#pragma once

#include "model/parts/base/hinge.h"
#include "model/parts/base/surroundings.h"

namespace mw {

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

    bool operator==(const Bone&) const = default;
    double radius(const Surroundings& scene) const { return (width > 0 ? width : scene.part_size()) / 2; }
};

} // namespace mw
