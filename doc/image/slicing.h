// Finds the content of pictures, and crops them to it.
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

} // namespace mw
