// A group of pictures and of further groups, which are bound, moved, hidden and keyed as one. Its members name it.
#pragma once

#include "model/core/colour.h"
#include "model/parts/base/adjustment.h"
#include "model/parts/base/surroundings.h"

#include <string>

namespace mw {

struct LayerGroup {
    static constexpr Trait traits = Trait::of_mechanism | Trait::of_figure | Trait::attached | Trait::accessory;
    static Definition<LayerGroup> definition();

    /// The group that it is in.
    Ref<LayerGroup> group;
    /// What its centre goes with. Its members have targets of their own, which are the same if it is bound as one.
    PlacedRef target;
    /// The centre and the axes of its adjustment, in the frame of the target.
    Vec2 offset;
    double angle = 0;
    double opacity = 1;
    std::optional<Colour> tint;
    /// Its members take turns, as mouths do: showing one hides the others.
    bool alternatives = false;
    /// If it came from a layered file: that file's name, and its path there.
    std::string source_file;
    std::string source;
    Adjustment adjustment;

    bool operator==(const LayerGroup&) const = default;
};

/// The frame of a part, with the stretch that it has if it is a bone.
Affine strained_frame(const Surroundings& scene, Id part);

/// Takes the space that a group's adjustment works in to the world, with the adjustments of the groups around it.
Affine adjustment_space(const Surroundings& scene, const LayerGroup& group);

/// What the adjustments of this group and of those around it do to the world. Nothing does nothing.
Affine group_map(const Surroundings& scene, Ref<LayerGroup> group);

} // namespace mw
