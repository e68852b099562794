// Instant centres over a scene, with the numbers of the links that name them.
#pragma once

#include "model/analysis/measurement.h"
#include "view/draw/draw_list.h"

namespace mw {

/// Those of the selected link; else all of a small mechanism, or those with the ground. An arrow points to each that
/// is outside `view`. `now` is a measurement of `shown`.
void draw_centres(DrawList& list, const Scene& shown, const Measurement& now, std::span<const Id> selection,
                  const Box& view);

} // namespace mw
