// How a change speeds up and slows down, for blocks and for keys.
#pragma once

#include "model/core/plane.h"

#include <span>

namespace mw {

enum class Easing { linear, smooth, in, out };

/// The share of the way at `progress` from 0 to 1.
double eased(Easing easing, double progress);

/// A cubic Bézier curve from (0, 0) to (1, 1), by its two inner control points: progress across, and the share of the
/// way upwards. It may overshoot.
struct Bezier {
    Vec2 first{0.25, 0.1};
    Vec2 second{0.25, 1};

    bool operator==(const Bezier&) const = default;
    /// For a parameter from 0 to 1.
    Vec2 point(double t) const {
        return first * (3 * t * (1 - t) * (1 - t)) + second * (3 * t * t * (1 - t)) + Vec2{1, 1} * (t * t * t);
    }
};

/// The control points must have their x from 0 to 1, so that the curve never turns back in time.
double eased(const Bezier& curve, double progress);

struct BezierPreset {
    /// Untranslated.
    const char* label;
    Bezier curve;
};

std::span<const BezierPreset> bezier_presets();

} // namespace mw
