// A joint: a point that parts are pinned together at.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Joint {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::of_figure | Trait::placed | Trait::pushable | Trait::posable | Trait::minor;
    static Definition<Joint> definition();

    Vec2 position;
    bool fixed = false;
    /// A point mass, such as a bob or a slider's block.
    double mass = 0;
    bool traced = false;
    /// Of a figure: it stays where it is while the body moves, as a foot does.
    bool pinned = false;
    /// The centre of the whole figure.
    bool root = false;
    /// At time 0, as far as the constraints allow.
    Vec2 velocity;
    /// Of its pin. Their product is the radius of the friction circle.
    double friction = 0;
    /// 0 follows the scene's part size.
    double pin_radius = 0;

    bool operator==(const Joint&) const = default;
    double radius_of_pin(double part_size) const { return pin_radius > 0 ? pin_radius : part_size / 4; }
};

} // namespace mw
