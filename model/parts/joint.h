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

    bool operator==(const Joint&) const = default;
};

} // namespace mw
