// Questions about a scene's pictures and their groups, both of which are layers, and about the drawing order.
#pragma once

#include "model/scene/scene.h"

namespace mw {

inline bool is_layer(const Object& object) {
    return object.is<Picture, LayerGroup>();
}

/// These give nothing for an object that is no layer.
Ref<LayerGroup> group_of(const Object& object);
const Adjustment* adjustment_of(const Object& object);
Adjustment* adjustment_of(Object& object);

/// Whether it is `outer` itself, or within that at any depth.
bool is_within(const Scene& scene, Id layer, Id outer);

/// The layers that are directly in a group, or with nothing in none.
std::vector<Id> members_of(const Scene& scene, Id group);

/// A picture itself, or all those within a group. The hindmost is first.
std::vector<Id> pictures_in(const Scene& scene, Id layer);

/// The group whose members take turns that this layer is directly in, or nothing.
Ref<LayerGroup> swap_group_of(const Scene& scene, Id layer);

/// What a click on a picture takes: the outermost group around it that is bound as one, or a group of nothing but
/// unbound pictures, or else itself.
Id piece_of(const Scene& scene, Id picture);

/// Whether it and all the groups around it are.
bool is_visible(const Scene& scene, const Object& object);

/// A picture's opacity and tint, with those of the groups around it.
struct Colouring {
    double opacity = 1;
    Colour tint = rgb(0xffffff);
};
Colouring colouring_of(const Scene& scene, const Picture& picture);

/// The centre and axes of a layer as it is set up, in the world.
Frame placement_of(const Scene& scene, const Object& layer);

/// Sets up a layer in that frame. A picture takes the frame's scale as the size of a pixel. A group's members stay.
void place_layer(const Scene& scene, Object& layer, const Frame& world);

/// Back to front, with what keys do to the order of the pictures.
std::vector<const Object*> in_layer_order(const Scene& scene);

} // namespace mw
