// Draws a scene into a draw list.
#pragma once

#include "model/scene/layers.h"
#include "model/sim/simulation.h"
#include "view/draw/appearance.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

namespace mw {

/// Whether the object is drawn at all.
bool is_shown(const Scene& scene, const Object& object, Display display);
/// A locked picture that is bound to nothing.
bool is_scenery(const Object& object);
Sprite sprite_of(const Scene& scene, const Picture& picture);

void draw_scene(DrawList& list, const Scene& scene, const Appearance& appearance);
/// Names and dimensions, as `appearance` asks for them.
void draw_annotations(DrawList& list, const Scene& scene, const Appearance& appearance);

/// The distance between grid lines: a round number of the length unit, 12 to 30 pixels.
double grid_spacing(double pixel, LengthUnit unit);
/// The grid, and a scale bar in the corner.
void draw_grid(DrawList& list, const Camera& camera, LengthUnit unit);

/// Around what is drawn, leaving out the objects that have any of these traits.
Box shown_bounds(const Scene& scene, Display display, double time, Trait without = Trait::none);
/// The same, with the mechanism that a figure follows.
Box shown_bounds(const Simulation& simulation, Display display, Trait without = Trait::none);

} // namespace mw
