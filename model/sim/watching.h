// Advances a machine no further than the moment at which a block's condition comes true.
#pragma once

#include "model/script/runner.h"

namespace mw {

/// Returns the time that it has covered if that is less than `duration`.
std::optional<double> advance_watched(Machine& machine, const Runner& runner, double from, double duration);

} // namespace mw
