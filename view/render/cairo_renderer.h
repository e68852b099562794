// Draws a draw list with Cairo: for files, thumbnails, and the canvas where there is no usable OpenGL. It may
// run on any thread.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

#include <functional>
#include <iosfwd>

struct _cairo; // NOLINT(bugprone-reserved-identifier)

namespace mw {

/// Where pictures need more memory than is allowed, the screen shows them coarser, and a file waits for each to be
/// decoded in turn.
enum class Purpose { file, screen };

/// As many pixels as the camera's size.
Pixels render_pixels(const DrawList& list, const Camera& camera, Purpose purpose = Purpose::file);

/// One page, with shapes as vectors and 96 pixels to the inch.
void render_pdf(std::ostream& out, const DrawList& list, const Camera& camera);
/// The same with a page for each of the `count` lists that `page` gives.
void render_pdf(std::ostream& out, size_t count, const std::function<DrawList(size_t)>& page, const Camera& camera);
/// The same on a printer's page, given a context whose unit is the point and whose origin is the paper's corner.
void render_on_paper(_cairo* context, const DrawList& list, const Camera& camera);

} // namespace mw
