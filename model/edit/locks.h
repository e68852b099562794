// What a lock guards. A locked part can be hidden and unlocked, and moves with what it is joined to.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Throws Error, naming the object, if it is locked.
void require_unlocked(const Object& object);

/// Throws the same if an edit has deleted a locked object, or changed its shape, its values or its place on the ground.
/// Scaling the whole scene passes, and so does a newer version of a drawing's layer.
void check_locks(const Scene& before, const Scene& after);

} // namespace mw
