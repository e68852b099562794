// The export frame: the part of the world that a figure's pictures and animations show, the same for every clip.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Viewfinder {
    static constexpr Trait traits = Trait::of_figure;
    static Definition<Viewfinder> definition();

    Vec2 centre;
    Vec2 size{0.2, 0.2};
    /// The point that a game places the figure by, such as the floor between its feet.
    Vec2 pivot;
    /// Its height in an export.
    int pixels = 256;
    /// It does not go along with the figure, so a scene in the figure's frame has here how the world lies.
    Frame world;

    bool operator==(const Viewfinder&) const = default;
    Box box() const { return {centre - size / 2, centre + size / 2}; }
    int pixels_across() const {
        return static_cast<int>(std::clamp(std::round(pixels * size.x / size.y), 16.0, 8192.0));
    }
};

} // namespace mw
