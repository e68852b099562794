// What a figure's parameters add to its channels.
#pragma once

#include "model/rig/keying.h"

namespace mw {

/// Adds to `values` how far each parameter's poses at its value are from those at zero. `own` has the values of the
/// scene's own pose, and `values` those of the parameters where they differ from that.
void add_parameters(const Scene& scene, const ChannelValues& own, ChannelValues& values);

} // namespace mw
