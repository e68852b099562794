// One drawing of a scene, and what pictures and animations both need of it.
#pragma once

#include "view/draw/camera.h"
#include "view/draw/draw_list.h"
#include "view/export/export.h"

namespace mw {

struct Still {
    DrawList list;
    Camera camera;
};

/// Shows all of `box`, with a margin.
Camera framing(const Box& box, const ExportOptions& options);
/// An empty list for this camera.
DrawList list_for(const Camera& camera, const ExportOptions& options);

/// Frames `box`, and whatever `draw` puts beyond it.
Still framed_still(Box box, const ExportOptions& options, const std::function<void(DrawList&)>& draw);

/// Throws an Error that names each picture in the list that is broken. It is quick once the list has been rendered.
void require_pictures(const DrawList& list, const Setup& setup);
/// A sentence for each picture that is drawn in part.
std::vector<std::string> lacks_of_pictures(const DrawList& list, const Setup& setup);

/// As PNG, SVG or PDF. `setup` has the names of its pictures. Throws Error.
Exported export_still(const Still& still, const Setup& setup, const Path& path, const std::string& extension);

} // namespace mw
