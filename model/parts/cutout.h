// What the user wants of a part in a kit: its layer, a bend, or an outline of their own. It takes no part in the
// motion.
#pragma once

#include "model/parts/picture.h"

#include <functional>

namespace mw {

/// Closed lines: an outer edge, and then those of its holes.
using Edges = std::vector<std::vector<Vec2>>;

struct Cutout {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::accessory;
    static Definition<Cutout> definition();

    static constexpr int highest_layer = 200;
    static constexpr size_t most_points = 5000;

    PlacedRef target;
    /// 0 leaves it to the search.
    int layer = 0;
    /// Of a link: how far its middle lies to the left of the line between its ends.
    double bend = 0;
    /// None, or the corners of its outline.
    std::vector<Vec2> points;
    struct Opening {
        std::vector<Vec2> points;

        bool operator==(const Opening&) const = default;
    };
    std::vector<Opening> holes;
    /// These take the points to the target's frame.
    Vec2 offset;
    double angle = 0;
    double scale = 1;
    /// With one, the points are on that picture instead, as it would be unflipped and of this width.
    Ref<Picture> picture;
    double picture_width = 0.1;

    bool operator==(const Cutout&) const = default;
    void mirror();
    Edges edges() const;
    /// Each point is passed through `map`.
    void set_edges(Edges edges, const std::function<Vec2(Vec2)>& map);
};

/// Takes its points to the world, once those on a flipped picture have their x turned round.
Frame outline_frame(const Surroundings& scene, const Cutout& cutout);
/// In the world.
Edges own_outline(const Surroundings& scene, const Cutout& cutout);
/// The middle line of a bent link, in the world.
std::vector<Vec2> bent_line(Vec2 a, Vec2 b, double bend);

} // namespace mw
