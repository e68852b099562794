// A draw list as SVG, with its text as text.
#pragma once

#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

#include <iosfwd>

namespace mw {

void write_svg(std::ostream& out, const DrawList& list, const Camera& camera);

} // namespace mw
