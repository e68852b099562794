// Edits to groups of pictures and to their drawing order. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/scene/layers.h"

namespace mw {

/// These layers, less those that are within others of them and what is no layer.
std::vector<Id> outermost_layers(const Scene& scene, std::span<const Id> ids);

/// Gathers layers in a new group, at the place of the foremost in the drawing order. It is bound if they all are to one
/// part.
Ref<LayerGroup> group_layers(Scene& scene, std::span<const Id> layers);

/// Its members look as before. Returns them.
std::vector<Id> ungroup(Scene& scene, Ref<LayerGroup> group);

/// Puts a layer into a group, or with nothing into none.
void put_in_group(Scene& scene, Id layer, Ref<LayerGroup> group);

/// Puts a group's centre in the middle of its pictures.
void centre_group(Scene& scene, Ref<LayerGroup> group);

/// Showing a member of a group of alternatives hides the others.
void set_visible(Scene& scene, Id object, bool visible);

/// With all that is within it.
void set_locked(Scene& scene, Id object, bool locked);

/// Switching it on leaves only the foremost of the members that show.
void set_alternatives(Scene& scene, Ref<LayerGroup> group, bool alternatives);

/// As `move_above`, for all the pictures of a group too.
void move_layer_above(Scene& scene, Id object, Id below);

/// The same by the layer's keyed lift, which leaves the order that is set up alone. With nothing it goes to the back.
void lift_above(Scene& scene, Id layer, Id below);

} // namespace mw
