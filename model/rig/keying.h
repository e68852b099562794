// The values of a figure that can be keyed: read from a scene, put into one, and taken from a clip at any time.
#pragma once

#include "model/scene/scene.h"

#include <map>

namespace mw {

using KnobValues = std::map<Knob, double>;

/// Every knob that the scene has.
KnobValues values_of(const Scene& scene);
/// Turns the scene's knobs, leaving pins aside. Those that it lacks are passed over.
void apply_values(Scene& scene, const KnobValues& values);
/// Only the whole-figure transform.
void apply_values(Motion& motion, const KnobValues& values);
/// Only the images' visibility and opacity.
void apply_looks(Scene& scene, const KnobValues& values);

/// Where a clip is after playing for `elapsed`. A loop is at its end, not its start, after exactly one round.
double clip_time(const Clip& clip, double elapsed);
/// `time` is within the clip. Visibility always steps.
double value_at(const Clip& clip, const Track& track, double time);
KnobValues values_at(const Clip& clip, double time);

} // namespace mw
