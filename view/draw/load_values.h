// What a force or torque amounts to at a time, quickly enough to be asked for every frame.
#pragma once

#include "model/parts/force.h"
#include "model/parts/torque.h"

namespace mw {

/// As if it were switched on.
Vec2 force_at(const Force& force, double time);
double torque_at(const Torque& torque, double time);

} // namespace mw
