// Edits to what the user wants of a part in a kit.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// What a part has, or else the usual.
Cutout cutout_of(const Scene& scene, Id part);
/// One that asks for nothing is removed.
void set_cutout(Scene& scene, Cutout cutout);
/// `outline` is in the world, and stays where it is. Throws Error if it encloses nothing.
void give_outline(Scene& scene, Id part, const Edges& outline);
/// The same for the edge of a picture, which it then follows.
void give_picture_outline(Scene& scene, Id part, Ref<Picture> picture, const Edges& outline);
/// For one from a file: unless it has all the joints of the part inside, it is laid along the part, centre on centre.
void lay_outline_on(Scene& scene, Id part, Edges outline);
/// The points of a path's line, in the world.
Edges outline_along(const PenPath& path);

} // namespace mw
