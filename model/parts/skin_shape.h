// A shape of a skin: moves of some of its vertices, which keys blend in and out.
#pragma once

#include "model/parts/skin.h"

namespace mw {

struct VertexMove {
    int vertex = 0;
    /// In the pixels of the vertex's place, before the bones bend it.
    Vec2 by;

    bool operator==(const VertexMove&) const = default;
};

struct SkinShape {
    static constexpr Trait traits = Trait::of_figure | Trait::attached | Trait::unlisted;
    static Definition<SkinShape> definition();

    Ref<Skin> target;
    std::vector<VertexMove> moves;
    double blend = 0;

    bool operator==(const SkinShape&) const = default;
};

} // namespace mw
