// The lines of a measure as an engineering drawing has them, and where the pointer puts them.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct CaliperFigure {
    /// The dimension line or arc, from arrowhead to arrowhead.
    std::vector<Vec2> span;
    /// From there on to a value that is written beyond its ends.
    std::vector<Vec2> leader;
    /// Each runs from what is measured to an end of the span.
    std::vector<std::array<Vec2, 2>> extensions;
    Vec2 label;
};

CaliperFigure figure_of(const Scene& scene, const Caliper& caliper);
/// Has its line or arc pass through `at`, with the value there. Within `snap` of the middle, the value goes there.
void place_label(const Scene& scene, Caliper& caliper, Vec2 at, double snap);
/// Where the lines of an angle cross. Nothing if they are all but parallel.
std::optional<Vec2> crossing_of(const Scene& scene, const Caliper& angle);
/// Its value with the unit, to as many places as can be read while it changes.
std::string caliper_text(const Scene& scene, const Caliper& caliper);

} // namespace mw
