// Bends a limb until its joint is at its target.
#pragma once

#include "model/rig/rig.h"

namespace mw {

/// A target with its limb in a rig.
class Reacher {
public:
    Reacher(const Scene& scene, const Rig& rig, Ref<LimbTarget> target);

    Ref<LimbTarget> id;
    /// Its joint's place among the objects.
    size_t joint = 0;
    /// From the top down. It is empty if no bone carries the joint.
    std::vector<size_t> limb;
    /// The bones that start at the joint.
    std::vector<size_t> hanging;

    /// `directions` are those that the hanging bones take if the target keeps them level. `strains` has one for each
    /// bone, and is given the limb's stretch.
    void reach(const Rig& rig, Pose& pose, const LimbTarget& target, std::span<const double> directions, double scale,
               std::span<Strain> strains) const;

private:
    void stretch(const Rig& rig, Pose& pose, Vec2 goal, double scale, std::span<Strain> strains) const;
    void bend(const Rig& rig, Pose& pose, const LimbTarget& target, const Physique& physique) const;
};

} // namespace mw
