// Puts a machine that was found into the user's scene, in the place of the one that was found before.
#pragma once

#include "view/synthesis/preview.h"

namespace mw {

/// Adds its parts where they are, under translated names that are free. Returns the new ids, in the order of its
/// objects.
std::vector<Id> insert_machine(Scene& scene, Scene machine);

/// The first object that would be lost or changed if these parts were deleted, against the user's will: one of them
/// that is locked or scripted, or one of the user's own that is built on them. `owner` may refer to them. Null if there
/// is none.
const Object* obstacle_to_removal(const Scene& scene, std::span<const Id> parts, Id owner);

/// The first follower in a figure that follows one of these parts of the mechanism, or null.
const Object* follower_of(const Scene& figure, std::span<const Id> parts);

/// Makes `change` one undo step from the start pose, frames `reach` and plays. Returns false if the edit is refused.
bool place_machine(Editor& editor, Preview& preview, const std::string& name, const Box& reach,
                   const std::function<void(Scene&)>& change);

} // namespace mw
