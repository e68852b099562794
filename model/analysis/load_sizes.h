// How large a scene's loads are, as far as can be told without running it, and so how long their arrows are.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// A load's formula at a time, with every position and speed in it at zero. It is quick enough for every frame.
double formula_at_rest(const Scene& scene, const std::string& formula, double time);
/// Whether it names a position or a speed.
bool reads_motion(const Scene& scene, const std::string& formula);

/// The power of ten that is nearest to the scene's largest force, or to one that suits its size if it has none.
double usual_force(const Scene& scene);
/// Of the arrow for that. It follows from the size of the machine, and not from its pose.
double usual_arrow(const Scene& scene);

} // namespace mw
