// Where a guide is drawn to: its two joints, and beyond them as far as anything slides along it.
#pragma once

#include "model/sim/guide_travels.h"

#include <array>

namespace mw {

/// The end beyond its first joint comes first. Without `travels`, it goes by the stops and the present pose.
std::array<Vec2, 2> guide_ends(const Scene& scene, const Guide& guide, const GuideTravels* travels);

/// Around the guides that are shown.
Box guide_bounds(const Scene& scene, const GuideTravels& travels, Display display);

} // namespace mw
