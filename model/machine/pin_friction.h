// The friction of pins, which no part can add itself: a pivot is in no island, and may serve several.
//
// A pin belongs to the ground if its joint is fixed, and else to a slider's block or the first body that is no wheel.
// Each other part on it is held back by a torque of μ r times its own force on the pin.
#pragma once

#include "model/scene/scene.h"

namespace mw {

class BlueprintBuilder;

/// For the joints of `members`, once those have added their own terms.
void add_pin_frictions(const Scene& scene, std::span<const Id> members, BlueprintBuilder& out);

} // namespace mw
