// Draws a kit in three dimensions, with a depth buffer of its own, so that it needs no OpenGL and no display.
#pragma once

#include "doc/image/pixels.h"
#include "model/workshop/kit_model.h"

namespace mw {

/// A parallel projection. With no turn and no tilt it is the view of the canvas.
struct KitSight {
    /// About the upright axis, and then towards a view from above.
    double turn = radians(-32);
    double tilt = radians(20);
    /// At 1 the whole kit fits.
    double zoom = 1;
    /// As a share of the picture's height, with y down.
    Vec2 shift;
    /// From 0 to 1.
    double explosion = 0;
};

struct KitPicture {
    Pixels pixels;
    /// For each pixel: the index of its solid, or -1.
    std::vector<int> solids;
};

/// Each solid has its own colour. Edges are `line` pixels wide.
KitPicture picture_of(const Kit& kit, const std::vector<PosedSolid>& solids, const KitSight& sight, Vec2 size,
                      Colour background, int line = 1);

} // namespace mw
