// From a machine to its kit.
#pragma once

#include "model/core/progress.h"
#include "model/workshop/kit.h"

namespace mw {

inline constexpr size_t most_kit_parts = 300;

bool has_kit_parts(const Scene& scene);
/// Whether `make_kit` would need no remedy. It is much quicker, and throws as that does.
bool stacks_plainly(const Scene& scene, const Progress& progress = {});

/// It follows the scene's settings and cutouts. If no stacking works, the kit has its clashes and any cures. Throws
/// Error, naming the part, for what cannot be made at all.
Kit make_kit(const Scene& scene, const Progress& progress = {});

} // namespace mw
