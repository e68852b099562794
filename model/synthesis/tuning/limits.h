// What a fitted mechanism must keep within: the user's wishes, and the rules of a machine that can be built.
#pragma once

#include "model/solver/coordinates.h"
#include "model/synthesis/goal.h"
#include "model/synthesis/tuning/course.h"
#include "model/synthesis/tuning/dimensions.h"

namespace mw {

/// How a mechanism stands with the wishes. Only the pivots and links that move the pen count, but every dyad does.
struct Standing {
    /// Around the pivots.
    Box pivots;
    double longest_link = 0;
    /// Nothing if it has no dyad that changes its angle.
    std::optional<double> least_transmission;
};

Standing standing_of(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy);

class Limits {
public:
    /// The search aims this far within each limit.
    static constexpr double margin = 2e-3;

    /// `rig` and `tracks` are the start, which sets the branch. A rule that it breaks may stay as broken as it is, but
    /// no wish may, except where the locks leave no choice.
    Limits(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy, const Locks& locks, const Wishes& wishes);

    /// How far each limit is overstepped, as a share of a size or as a sine. They are negative where they hold.
    Vector excesses(const Scene& rig, const Tracks& tracks) const;
    /// Between every two joints of each body that moves the pen, and of the ground.
    Vector lengths(const Scene& rig) const;
    /// Whether every dyad bends the way that it did at the start.
    bool keeps_branch(const Tracks& tracks) const;

private:
    using Excess = std::function<double(const Scene&, const Tracks&)>;

    void add_rule(const Excess& excess, const Scene& rig, const Tracks& tracks);
    void add_rules(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy);
    void add_region(const Box& region, JointRef pivot, double size);

    std::vector<Dimension> spans_;
    std::vector<Excess> excesses_;
    /// Each is ordered so that its sine is positive on the start's branch.
    std::vector<DyadLines> dyads_;
    double least_sine_;
};

} // namespace mw
