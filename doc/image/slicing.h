// Finds the content of pictures, and cuts slices out of them.
#pragma once

#include "doc/image/pixels.h"
#include "model/edit/pictures.h"

namespace mw {

/// Around what is not transparent, in pixels from the top left.
Box opaque_box(const Pixels& pixels);
NamedImage with_content(std::string name, Image image);

Pixels cropped(const Pixels& pixels, const Box& box);
/// The same as a PNG.
Image cropped_image(const Pixels& pixels, const Box& box);

/// Moves what lies inside `outline`, which is in the world, out of a picture and into a new one in the same place.
/// A picture that is left empty is removed. Throws Error if there is nothing inside.
Ref<Picture> cut_slice(Scene& scene, Ref<Picture> source, const std::vector<Vec2>& outline);

} // namespace mw
