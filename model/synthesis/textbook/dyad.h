// Burmester theory: the points of a body that stay on a circle or a line as it takes some poses.
//
// All that is here expects poses that are about 1 apart, and about as near to the origin.
#pragma once

#include "model/core/plane.h"

#include <optional>

namespace mw::textbook {

/// One side of a four-bar: a link from the ground to the body, or a slider.
struct Dyad {
    /// In the body's frame.
    Vec2 pin;
    /// On the ground. For a slider it is any point of its line.
    Vec2 pivot;
    double length = 0;
    /// A slider's direction.
    std::optional<Vec2> slide;
    /// The furthest that any pose takes the pin off its circle or line.
    double miss = 0;

    bool is_exact() const { return miss < 1e-7; }
};

/// A link between these two, of the length that suits the poses best.
Dyad dyad_between(std::span<const Frame> poses, Vec2 pin, Vec2 pivot);

/// The circle that fits the places of `pin` best, or their line if they have one. Of two places, it gives their line
/// and several circles. None for a pin that stands still.
std::vector<Dyad> dyads_at_pin(std::span<const Frame> poses, Vec2 pin);
/// The same for a given pivot, without sliders.
std::vector<Dyad> dyads_at_pivot(std::span<const Frame> poses, Vec2 pivot);

/// A square of `count` by `count` pins, out to `reach` on each side of `centre`.
std::vector<Vec2> pin_grid(Vec2 centre, double reach, int count);

/// Of five poses, the Burmester points, of which there are 0, 2 or 4. Of four, points along the circle-point curve. Of
/// two or three, for which any pin will do, a grid. The last two are thickest within `reach` of `centre`.
std::vector<Dyad> exact_dyads(std::span<const Frame> poses, Vec2 centre, double reach);
/// Of five poses, with any that are at infinity. Nothing if the poses are special, and have a continuum of them.
std::optional<size_t> count_burmester_points(std::span<const Frame> poses);
/// For three poses, pins around the circle of sliders; for four, Ball's point; for five, any that there are.
std::vector<Dyad> exact_sliders(std::span<const Frame> poses);

} // namespace mw::textbook
