// A link: a rigid bar between two joints. It stores its length, and its pins are where their joints are.
#pragma once

#include "model/parts/base/hinge.h"
#include "model/parts/base/surroundings.h"

namespace mw {

struct Link {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::slender | Trait::body | Trait::bar |
                                    Trait::rail | Trait::turnable | Trait::pushable;
    static Definition<Link> definition();

    JointRef a;
    JointRef b;
    /// Further joints that it carries.
    std::vector<JointRef> pins;
    double length = 0.1;
    /// As drawn; 0 takes the scene's part size.
    double width = 0;
    Bulk bulk;
    /// It has no effect, but files hold one for every link, and it counts if the link is made a bone.
    Hinge hinge;

    bool operator==(const Link&) const = default;
    double radius(const Surroundings& scene) const { return (width > 0 ? width : scene.part_size()) / 2; }
};

} // namespace mw
