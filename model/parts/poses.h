// The poses that the user wants a body carried through. They take no part in the motion.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

inline constexpr size_t most_poses = 5;

struct Poses {
    static constexpr Trait traits = Trait::of_mechanism | Trait::aim;
    static Definition<Poses> definition();

    /// In the order that the body passes them. Their scale is 1.
    std::vector<Frame> frames;
    /// The body is shown as a bar along its x axis, from its tail at the origin to its tip.
    double length = 0.05;
    /// The pivots keep their places while they are not wished for.
    bool fixes_pivots = false;
    Vec2 first_pivot;
    Vec2 second_pivot;
    /// The parts that were inserted for them, which choosing another machine replaces.
    std::vector<Id> machine;

    bool operator==(const Poses&) const = default;
    Vec2 tip(const Frame& frame) const { return frame.to_world({length, 0}); }
    /// Of the body in all its poses.
    Box bounds() const;
};

/// Takes them and their pivots from `frame`, whose scale is 1, to the world.
void place_poses(Poses& poses, const Frame& frame);

} // namespace mw
