// What keys do to a picture or a group of them, on top of the place that it is set up in.
#pragma once

#include "model/core/affine.h"

namespace mw {

/// It scales, then turns, then shifts, about the owner's centre and along its axes.
struct Adjustment {
    Vec2 shift;
    double turn = 0;
    Vec2 scale{1, 1};
    /// How many pictures it passes in the drawing order, towards the front.
    int lift = 0;

    bool operator==(const Adjustment&) const = default;
    bool moves() const { return shift != Vec2{} || turn != 0 || scale != Vec2{1, 1}; }
    Affine map() const { return Affine::of({shift, turn}) * Affine::scaling(scale); }
};

} // namespace mw
