// Labels as pixels for both renderers, and as characters for paper.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

struct _cairo; // NOLINT(bugprone-reserved-identifier)

namespace mw {

struct PlacedText {
    std::shared_ptr<const Pixels> pixels;
    /// The top left corner, on a whole pixel.
    Vec2 corner;
};

/// How many times denser than the camera's its pixels can be. Under 1, it must be drawn coarser and stretched.
double greatest_density(const Label& label, const Camera& camera);
/// Cached, and for any thread. It needs no display.
PlacedText rasterise(const Label& label, const Camera& camera);
/// As characters that can be searched and copied, in the context's colour and at its origin. Returns false where the
/// platform cannot.
bool write_as_text(_cairo* context, const Label& label, const Camera& camera);

} // namespace mw
