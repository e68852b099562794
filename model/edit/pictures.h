// Edits that place images on parts.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct NamedImage {
    std::string name;
    Image image;
    /// Around what is not transparent, in pixels from the centre with y up. Empty means all of it.
    Box content;

    Box extent() const;
};

/// The frame that scales an image's content to a part, with its long side along a link and otherwise upright.
Frame fitted_frame(const Scene& scene, Id part, const NamedImage& image);

/// Raises a new object that would be hidden under the pictures of a copied figure, which are above the usual layers.
void keep_over_pictures(Scene& scene, Id object);

/// Adds an image with its pixels in this frame of the world, bound to `part` unless that is nothing.
Ref<Picture> add_picture(Scene& scene, Id part, const NamedImage& image, const Frame& world);

/// Adds images as a user would expect. Several go to the bones that they are named after, if any are. Otherwise each is
/// fitted to `part`, or with no part fills `area`. They are fitted to the figure at rest.
std::vector<Id> add_pictures(Scene& scene, std::span<const NamedImage> images, Id part, const Box& area, Mode mode);

/// Binds a picture, or a group with all in it, to another part, or to nothing. It keeps its place: in the figure at
/// rest, if it `belongs_to_rest`.
void rebind(Scene& scene, Id layer, Id part);
/// Undoes the effect that a change of parts has had on where their pictures are; with `only`, on those it accepts.
void keep_pictures_in_place(const Scene& before, Scene& after, bool (*only)(const Object& part) = nullptr);

/// The length that a pixel has in most of the scene's pictures. Nothing if it has none.
std::optional<double> usual_pixel(const Scene& scene);

/// Makes the length unit a pixel of the scene's pictures, or another unit.
void set_length_unit(Scene& scene, LengthUnit::Kind kind);

/// Gives a picture another part of the same drawing, with this `source_centre`. Its pixels keep their size and places.
void replace_pixels(Picture& picture, const Image& image, Vec2 centre);

} // namespace mw
