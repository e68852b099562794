// Adds torsion springs that suit their parts.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// A slack spring on `body` at its joint `arbor`. Its other end is on the ground if that is a pivot, or else on
/// another body there, if there is one.
Ref<TorsionSpring> add_torsion_spring(Scene& scene, Id body, JointRef arbor);

} // namespace mw
