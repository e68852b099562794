// The values of a figure that can be keyed: read from a scene, put into one, and taken from a clip at any time.
#pragma once

#include "model/scene/scene.h"

#include <map>

namespace mw {

using ChannelValues = std::map<Channel, double>;

/// Every channel that the scene has.
ChannelValues values_of(const Scene& scene);
/// Turns the scene's channels, leaving pins aside. Those that it lacks are passed over.
void apply_values(Scene& scene, const ChannelValues& values);
/// Only the whole-figure transform.
void apply_values(Motion& motion, const ChannelValues& values);
/// All but the whole-figure transform and the bones' angles, so that no joint moves.
void apply_looks(Scene& scene, const ChannelValues& values);

/// Where a clip is after playing for `elapsed`. A loop is at its end, not its start, after exactly one round.
double clip_time(const Clip& clip, double elapsed);
/// `time` is within the clip. In a loop, the first key comes round again `gain` higher.
double value_at(const Clip& clip, const Track& track, double time, double gain = 0);

/// Whether it is where a planted target stands along the ground, so that each round of a loop takes it a stride on.
bool strides(const Scene& scene, Channel channel);

ChannelValues values_at(const Scene& scene, const Clip& clip, double time);

} // namespace mw
