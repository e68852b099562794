// A slider: it keeps a joint on the line of a guide or a link, between stops if it has any.
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

struct Slider {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::placed | Trait::slides | Trait::pushable | Trait::reacts | Trait::accessory;
    static Definition<Slider> definition();

    JointRef joint;
    RailRef guide;
    /// Drawn as a tube around the guide instead of a block.
    bool sleeve = false;
    bool has_stops = false;
    /// Measured along the guide from its first joint.
    double low_stop = 0;
    double high_stop = 0.1;
    /// As drawn; 0 follows the scene's part size.
    double length = 0;
    double width = 0;
    /// The coefficient between it and its guide.
    double friction = 0;

    bool operator==(const Slider&) const = default;
};

/// Half its length and half its width.
Vec2 slider_extent(const Surroundings& scene, const Slider& slider);
/// Its block, in its own frame.
std::vector<Vec2> slider_contour(const Surroundings& scene, const Slider& slider);

} // namespace mw
