// The handles of a picture or a group, and what dragging them does: it places the layer in Set up, and adjusts it in a
// clip.
#pragma once

#include "view/tools/handling.h"

namespace mw {

/// Top left, top right, bottom right and bottom left, along the layer's own axes.
std::array<Vec2, 4> layer_corners(const Scene& scene, const Object& layer);

/// In a clip there are handles on the sides too, which scale along one axis.
void draw_layer_handles(DrawList& list, const Scene& scene, const Object& layer, bool animates);

HandlePress press_layer_handle(const Grab& grab);

/// Null for one that is bound and was not selected, which is first a way of taking hold of its part.
std::unique_ptr<Drag> layer_drag(const Grab& grab);

} // namespace mw
