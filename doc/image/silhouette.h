// The edge of what is opaque in a picture.
#pragma once

#include "model/parts/cutout.h"

namespace mw {

/// Of its largest patch, in the world, and empty if it has none. Gaps of a few pixels are closed.
Edges silhouette_of(const Surroundings& scene, const Picture& picture);

} // namespace mw
