// A picture: an image placed in the frame of a part, or in the world if it has no target.
#pragma once

#include "model/core/image.h"
#include "model/geometry/lattice.h"
#include "model/parts/layer_group.h"

#include <array>

namespace mw {

struct Picture {
    static constexpr Trait traits = Trait::of_mechanism | Trait::of_figure | Trait::attached | Trait::accessory;
    static Definition<Picture> definition();

    PlacedRef target;
    Image image;
    /// Of the image's centre.
    Vec2 offset;
    double width = 0.1;
    double angle = 0;
    double opacity = 1;
    /// Mirrored left to right.
    bool flipped = false;
    /// If not, it follows the part's origin only and keeps the world's axes.
    bool turns = true;
    /// If it came from a layered file: that file's name, the layer's path among the groups, and the place of the
    /// image's centre in pixels from the drawing's top left, with y down. They let a newer drawing take its place.
    std::string source_file;
    std::string source;
    Vec2 source_centre;
    Ref<LayerGroup> group;
    /// Its colours are multiplied by this.
    std::optional<Colour> tint;
    Adjustment adjustment;
    /// It shows only where this does.
    Ref<Picture> clipped_to;
    /// In a scene as it is shown: how its skin bends it, before what its groups do.
    Warp warp;

    bool operator==(const Picture&) const = default;
};

/// The frame that a picture's offset and angle are measured in.
Frame mount_of(const Surroundings& scene, const Picture& picture);
/// Takes pixels, measured from the image's centre with y up, to the world, as it is set up: flipping and keys aside.
Frame pixel_frame(const Surroundings& scene, const Picture& picture);
/// Takes the space that its adjustment works in to the world.
Affine adjustment_space(const Surroundings& scene, const Picture& picture);

/// Takes pixels, measured from the image's centre with y up, to where they are shown.
Affine pixel_map(const Surroundings& scene, const Picture& picture);

/// The same for the pixels that its `source_centre` counts in, in which its skin and its cuts are.
Affine source_map(const Surroundings& scene, const Picture& picture);

/// Its warp with what its groups do.
Warp shown_warp(const Surroundings& scene, const Picture& picture);

/// Top left, top right, bottom right and bottom left of the image.
std::array<Vec2, 4> corners_of(const Surroundings& scene, const Picture& picture);
/// Gives a picture the offset, angle and width that put its pixels in this frame of the world.
void place_picture(const Surroundings& scene, Picture& picture, const Frame& world);

} // namespace mw
