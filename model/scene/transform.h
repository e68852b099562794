// Scales, turns and moves a whole scene.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Multiplies every stored length, positions included.
void scale_lengths(Scene& scene, double factor);

/// How the scene looks in `frame`. Locked pictures that are bound to nothing are scenery, and stay, as does the export
/// frame.
void transform(Scene& scene, const Frame& frame);

/// Moves and turns a path, poses or a note, which have no joints to go along with. It leaves any other object alone.
void place_aim(Object& object, const Frame& frame);

/// Turns a figure as it is shown to face the other way, about the upright at `x`. Scenery stays.
void turn_round(Scene& shown, double x);

} // namespace mw
