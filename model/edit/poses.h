// Finds and extends the poses that a body should be carried through.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// The selected ones, or those whose machine is selected, or else the newest. Nothing if the scene has none.
Ref<Poses> poses_in_focus(const Scene& scene, std::span<const Id> selection);

/// Adds one that goes on from the last two, to be moved or typed over. Throws Error if there are five.
void add_next_pose(Poses& poses);

} // namespace mw
