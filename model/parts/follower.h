// A follower: it makes a figure's joint reach for a joint of the mechanism scene, or a bone turn with one of its parts.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Follower {
    static constexpr Trait traits = Trait::of_figure | Trait::attached;
    static Definition<Follower> definition();

    RefTo<Trait::posable> target;
    /// An id of the mechanism scene, and so no reference within this one. It may have been deleted.
    int source = 0;
    /// A joint reaches for offset + scale * the source's position.
    double scale = 1;
    Vec2 offset;
    /// What hangs from the joint keeps its direction, as a foot does.
    bool level = true;
    /// A bone's angle against its rest is angle + ratio * the source's angle. A parameter is ratio * the source's place
    /// from the offset, along axes that are turned by the angle.
    double ratio = 1;
    double angle = 0;
    bool enabled = true;

    bool operator==(const Follower&) const = default;
    Id source_id() const { return {static_cast<uint32_t>(source)}; }
    Vec2 place_for(Vec2 position) const { return offset + position * scale; }
};

} // namespace mw
