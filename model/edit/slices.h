// Gives a set of sliced pictures to the bones that they are named after.
#pragma once

#include "model/edit/pictures.h"

namespace mw {

/// The bone whose name best matches a file's, going by words in any order and case, with "L" for "left". Nothing if
/// none does.
Id bone_named_like(const Scene& scene, const std::string& name);

/// All get one scale. Those of equal size with transparent margins are taken for layers of one drawing, and keep
/// their places relative to each other. One that matches no bone is added unbound.
std::vector<Id> add_slices(Scene& scene, std::span<const NamedImage> slices);

} // namespace mw
