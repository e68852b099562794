// Keeps formulas meaning the same while the objects that they name are renamed, copied and deleted.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Those of its formula properties that are not empty.
std::vector<std::string> formulas_of(const Object& object);
/// The same for all of a scene's objects and blocks.
std::vector<std::string> formulas_of(const Scene& scene);
/// The objects that a formula names. It passes over names that mean nothing.
std::vector<Id> objects_named_in(const Scene& scene, const std::string& formula);

/// Throws Error if a formula that stays reads the motion of an object that is about to go.
void check_unread(const Scene& scene, const std::function<bool(Id)>& goes);

/// Rewrites the formulas of `scene`, whose names are those of `before`, in the names of `after`, which may be `scene`
/// itself. `new_id` says what each object has become. A constant whose object is gone gives way to its value, and a
/// binding that is left with no names is removed.
void follow_names(Scene& scene, const Scene& before, const Scene& after, const std::function<Id(Id)>& new_id = {});

} // namespace mw
