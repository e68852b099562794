// Bends pictures on their skins.
//
// It is linear blend skinning, as game engines have it, so an export bends just as the canvas does. That alone would
// pinch an elbow. So each joint has a helper which turns half as far, and takes the weight 2ab where the two bones have
// a and b: a quadratic curve round the joint in place of its chord. Grown by 2 - cos(half the bend), that curve meets
// the circle.
#pragma once

#include "model/rig/rig.h"

namespace mw {

class Skinner {
public:
    /// A slot is a bone of the rig, the helper at the start of one, or the world.
    struct Share {
        uint32_t slot = 0;
        float weight = 0;
    };

    struct Bound {
        Ref<Skin> skin;
        std::shared_ptr<const Lattice> lattice;
        std::vector<Ref<SkinShape>> shapes;
        /// Those of vertex i are from `firsts[i]` up to `firsts[i + 1]`.
        std::vector<Share> shares;
        std::vector<size_t> firsts;
        /// The picture's centre and axes at rest.
        Frame placement;
    };

    explicit Skinner(const Scene& scene);

    const Rig& rig() const { return rig_; }
    const std::vector<Bound>& skins() const { return skins_; }
    const Frame& rest_of(size_t bone) const { return rests_[bone]; }
    size_t helper_of(size_t bone) const { return rig_.bones().size() + bone; }
    /// For each slot: takes the figure at rest to where it is in `shown`.
    std::vector<Affine> maps(const Scene& shown) const;
    /// Takes the places of a skin's vertices to the figure at rest, with the picture's own adjustment in `shown`.
    Affine rest_map(const Scene& shown, const Bound& bound) const;
    /// Gives each picture that has a skin its warp.
    void dress(Scene& shown) const;

private:
    void add_shares(const SkinVertex& vertex, uint32_t own_slot, std::vector<Share>& shares) const;

    Rig rig_;
    double part_size_;
    std::vector<Frame> rests_;
    std::vector<Bound> skins_;
};

/// The places of a skin's vertices, with its shapes as they are blended in this scene.
std::vector<Vec2> shaped_places(const Scene& scene, Ref<Skin> skin);

} // namespace mw
