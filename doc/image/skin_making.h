// Makes skins that follow what is painted in pictures.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Gives these pictures one mesh, and weights from `bones`. With none given it takes those that lie on them and have no
/// pictures of their own. Returns a sentence for each thing that the user should know. Throws Error if nothing is
/// painted.
std::vector<std::string> make_bend(Scene& scene, std::span<const Id> pictures, std::span<const Id> bones = {});

/// After these pictures have got other pixels: a skin that no longer covers them gets a new mesh, with its weights and
/// shapes.
void cover_again(Scene& scene, std::span<const Id> pictures);

} // namespace mw
