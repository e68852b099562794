// The velocity and acceleration polygons of a pose. Their places are velocities or accelerations, with the pole at
// zero.
#pragma once

#include "model/analysis/rigid_links.h"

namespace mw {

struct VectorPolygon {
    enum class Kind { absolute, relative, normal, tangential, coriolis, sliding };

    /// Of a joint, or of the point of a moving guide that is under a slider.
    struct Image {
        std::string name;
        Vec2 at;
    };

    struct Side {
        Kind kind;
        /// "B", or "BA" for B relative to A.
        std::string subject;
        Vec2 from;
        Vec2 to;
    };

    /// The pole is the first.
    std::vector<Image> images;
    /// Without those of no length.
    std::vector<Side> sides;
};

struct Polygons {
    VectorPolygon velocity;
    VectorPolygon acceleration;
    /// The mechanism has too many links to show at once.
    bool is_partial = false;
};

/// Of a large mechanism it has the selected links, or else those nearest to a driver. `now` is a measurement of
/// `scene`.
Polygons polygons_of(const Scene& scene, const Measurement& now, std::span<const Id> selection = {});

} // namespace mw
