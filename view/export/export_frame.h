// Fits a figure's export frame, and looks through it.
#pragma once

#include "view/draw/camera.h"
#include "view/export/export.h"

namespace mw {

/// Around what is drawn of the figure itself: its pictures, or its bones if it has none, and no scenery.
Box figure_bounds(const Scene& shown);

/// Puts the scene's frame, or a new one, around the figure in its own pose and in all its clips, with the pivot on the
/// floor under its root.
Ref<Viewfinder> fit_export_frame(Scene& scene, const std::shared_ptr<const Scene>& mechanism);

/// Null if the scene has none, or these options leave it out.
const Viewfinder* frame_for(const Scene& scene, const ExportOptions& options);

/// With the size of the frame, if they take that.
ExportOptions sized_for(const Scene& scene, ExportOptions options);

/// All of the frame, in the middle of a picture of the options' size.
Camera camera_through(const Viewfinder& frame, const ExportOptions& options);

} // namespace mw
