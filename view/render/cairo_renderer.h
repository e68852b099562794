// Draws a draw list with Cairo: for files, thumbnails, and the canvas where there is no usable OpenGL. It may
// run on any thread.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

#include <iosfwd>

namespace mw {

/// Where pictures need more memory than is allowed, the screen shows them coarser, and a file waits for each to be
/// decoded in turn.
enum class Purpose { file, screen };

/// As many pixels as the camera's size.
Pixels render_pixels(const DrawList& list, const Camera& camera, Purpose purpose = Purpose::file);

/// One page, with shapes as vectors and 96 pixels to the inch.
void render_pdf(std::ostream& out, const DrawList& list, const Camera& camera);

} // namespace mw
