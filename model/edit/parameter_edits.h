// Edits to parameters.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// With a clip for each axis, which has the figure's own pose at zero.
Ref<Parameter> add_parameter(Scene& scene, Parameter::Form form, const std::string& name);

/// The clip that has the poses along one of its axes. It is made if a file lacked it.
Ref<Clip> poses_of(Scene& scene, Ref<Parameter> parameter, bool upright);

/// Its name, or that of the parameter whose poses it has.
std::string clip_title(const Scene& scene, Ref<Clip> clip);

} // namespace mw
