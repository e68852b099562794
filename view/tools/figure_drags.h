// What dragging a joint or a bone of a figure does in a clip, where a target or a strain may take the place of its
// angle.
#pragma once

#include "view/tools/handling.h"

namespace mw {

/// Moves a target, and blends it in if it was out.
std::unique_ptr<Drag> target_drag(const Grab& grab, Ref<LimbTarget> target);

/// For a joint or a bone.  A limb that reaches for a target moves that, and its knee picks the side.
std::unique_ptr<Drag> animating_drag(const Grab& grab);

} // namespace mw
