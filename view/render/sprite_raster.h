// Draws a sprite that is bent or masked into pixels of its own, which any renderer can then put down whole, with no
// seams.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

namespace mw {

struct FlatSprite {
    /// None if it is out of view. They are tinted, but have not been given the opacity.
    Pixels pixels;
    /// On the screen: the top left corner, and the length of a pixel.
    Vec2 corner;
    double pixel = 1;
};

/// With up to `density` times as many pixels each way as the camera has, if the picture has that many.
FlatSprite flatten_sprite(const Sprite& sprite, const Camera& camera, double density = 1);

/// The share of the pixels at that size which the picture covers, from the top left. Halving rounds odd sides up.
Vec2 covered_share(const Image& image, int halvings);

} // namespace mw
