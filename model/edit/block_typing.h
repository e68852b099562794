// Puts what the user types into a block.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// `input` is a number or a side of a condition, and `typed` a value in the unit shown or a formula. A new left side of
/// another quantity sets the right one to zero. Throws Error with the cause, and then leaves the block as it was.
void type_into_block(const Scene& scene, Block& block, size_t input, const std::string& typed);

} // namespace mw
