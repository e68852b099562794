// The closed surface of a stack of slabs, as triangles.
#pragma once

#include "model/workshop/kit.h"

namespace mw {

struct SolidMesh {
    struct Corner {
        Vec2 at;
        double z = 0;
    };

    std::vector<Corner> corners;
    /// Counter-clockwise from outside. Each edge is in exactly two.
    std::vector<std::array<size_t, 3>> triangles;
};

/// Throws Error, with a phrase that follows the solid's name, if its edges touch.
SolidMesh mesh_of(std::span<const Slab> slabs);

} // namespace mw
