// Edits that place images on parts.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Adds an image scaled to the part, with its long side along a link and otherwise upright.
Ref<Picture> add_picture(Scene& scene, Id part, Image image, const std::string& name);
/// Adds an image that is bound to nothing and fills `area`, faint and behind everything, for tracing over.
Ref<Picture> add_backdrop(Scene& scene, const Box& area, Image image, const std::string& name);

struct NamedImage {
    std::string name;
    Image image;
};

/// Adds each image to `part`, or as a backdrop in `area` if that is nothing.
std::vector<Id> add_pictures(Scene& scene, std::span<const NamedImage> images, Id part, const Box& area);

/// Gives a picture the offset, angle and width that put its pixels in this frame of the world.
void place_picture(const Scene& scene, Picture& picture, const Frame& world);
/// Binds a picture to another part, or to nothing, without moving it.
void rebind(Scene& scene, Ref<Picture> picture, Id part);
/// Undoes the effect that a change of parts has had on where their pictures are.
void keep_pictures_in_place(const Scene& before, Scene& after);

} // namespace mw
