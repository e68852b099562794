// Puts a flywheel on a driver's shaft.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Gives the shaft's flywheel this inertia, and first adds one if it has none. Throws Error if there is no shaft.
Ref<Pulley> fit_flywheel(Scene& scene, Ref<Driver> driver, double inertia);

} // namespace mw
