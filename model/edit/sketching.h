// Makes a path from a motion: that of a hand, or that of a joint.
#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace mw {

struct StrokePoint {
    Vec2 position;
    /// In seconds, from any start.
    double time = 0;
};

/// Whether the stroke would make a closed path if it ended now. `pixel` is the length of one where it is drawn.
bool comes_round(std::span<const StrokePoint> stroke, double pixel);
/// Without the hand's jitter, but with its corners and its timing. Throws Error if it is only a few pixels long.
PenPath path_from_stroke(std::span<const StrokePoint> stroke, double pixel);

/// One round of the joint's curve with its timing; or, if the motion does not repeat, the first `duration` seconds.
/// Throws Error if the joint stands still.
PenPath path_from_trace(const Scene& scene, JointRef joint, double duration, const Progress& progress = {});

} // namespace mw
