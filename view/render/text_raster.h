// Labels as pixels, for both renderers.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

namespace mw {

struct PlacedText {
    std::shared_ptr<const Pixels> pixels;
    /// The top left corner, on a whole pixel.
    Vec2 corner;
};

/// Cached, and for any thread. It needs no display.
PlacedText rasterise(const Label& label, const Camera& camera);

} // namespace mw
