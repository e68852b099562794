// Draws the velocity and acceleration polygons side by side, each with its scale and a list of its vectors.
#pragma once

#include "model/analysis/polygons.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

namespace mw {

/// In pixels, from the origin to `size`, with y up.
DrawList draw_polygons(const Polygons& polygons, LengthUnit lengths, Vec2 size);

/// Shows all of such a drawing, at `density` pixels for each of its own.
inline Camera polygon_camera(Vec2 size, double density) {
    return Camera{size / 2, 1, size}.denser(density);
}

} // namespace mw
