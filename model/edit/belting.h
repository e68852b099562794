// Lays belts over pulleys, and keeps the teeth of a chain's sprockets alike.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// The belt on the sides of its pulleys that make it work and are shortest. Those of its drums stay as they are.
Belt with_best_sides(const Scene& scene, Belt belt);
/// As a chain if it has sprockets, which all get the first one's pitch, and else as a rope if it has ends.
Ref<Belt> add_belt(Scene& scene, Belt belt);

// These throw Error if the belts would no longer work.

/// A sprocket keeps its pitch and changes its size. Too few teeth become the fewest.
void set_pulley_teeth(Scene& scene, Ref<Pulley> pulley, int teeth);
/// For all the sprockets that are chained to it too.
void set_pulley_pitch(Scene& scene, Ref<Pulley> pulley, double pitch);
/// A chain makes sprockets of its pulleys, each with the whole number of teeth that is nearest to its size.
void set_belt_form(Scene& scene, Ref<Belt> belt, Belt::Form form);

} // namespace mw
