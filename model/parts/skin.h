// A skin: the mesh on which a picture bends with several bones. model/rig/skinning.h bends it.
#pragma once

#include "model/geometry/lattice.h"
#include "model/parts/bone.h"
#include "model/parts/picture.h"

namespace mw {

struct Influence {
    /// Nothing stands for the part that the picture is bound to.
    Ref<Bone> bone;
    double weight = 0;

    bool operator==(const Influence&) const = default;
};

struct SkinVertex {
    /// In the pixels that the picture's `source_centre` counts in, so that it fits a newer drawing too.
    Vec2 place;
    /// The heaviest first. They count by their shares of the sum.
    std::array<Influence, 4> influences;

    bool operator==(const SkinVertex&) const = default;
};

/// It is bound in the figure's rest pose, whatever that is at the time, so the picture never changes there.
struct Skin {
    static constexpr Trait traits = Trait::of_figure | Trait::attached | Trait::unlisted;
    static Definition<Skin> definition();
    static constexpr size_t most_vertices = 30'000;

    Ref<Picture> target;
    std::vector<SkinVertex> vertices;
    /// Later ones are drawn over earlier ones.
    std::vector<Triangle> triangles;

    bool operator==(const Skin&) const = default;
    std::vector<Vec2> places() const;
};

} // namespace mw
