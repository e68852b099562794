// Edits to the motion program of a cam or a driver. Each throws Error if it would leave no program.
#pragma once

#include "model/scene/scene.h"

namespace mw {

using MotionSegments = std::vector<MotionSegment>;

/// Null unless it is a cam or a driver that follows a program.
const MotionSegments* segments_of(const Object& object);
/// A cam's follower goes along. Throws Error if the owner is locked, or the mechanism cannot follow.
void set_segments(Scene& scene, Id owner, MotionSegments segments);
void set_positions(Scene& scene, Ref<Driver> driver, std::vector<TimedPosition> rows);

/// For a cam: the dwells give way, and then the others, so that all add up to a turn.
void set_span_in_turn(MotionSegments& segments, size_t index, double span);
/// Of its end. For a dwell, that is the level of the rise or fall that leads to it.
void set_end_level(MotionSegments& segments, size_t index, double level);
/// Nothing makes it a dwell. A dwell that is given a law starts out level.
void set_law(MotionSegments& segments, size_t index, std::optional<Law> law);
/// Into two halves, which between them rise as far as it did.
void split_segment(MotionSegments& segments, size_t index);
/// The one before it takes its span, or else the one after.
void remove_segment(MotionSegments& segments, size_t index);

} // namespace mw
