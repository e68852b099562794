// The textbook figures of the four-bar and slider-crank loops in a scene, from their lengths alone.
#pragma once

#include "model/scene/scene.h"

namespace mw {

enum class Grashof { crank_rocker, double_crank, double_rocker, change_point, triple_rocker };

struct Loop {
    /// The input, the coupler, and the output or slider.
    std::array<Id, 3> parts;
    /// Nothing for a slider-crank.
    std::optional<Grashof> grashof;
    /// The range of the angle between the coupler and the output, or the normal to the slider's guide.
    double least_transmission = 0;
    double most_transmission = 0;
};

/// The input of a four-bar is the side that is driven, or else the shorter one.
std::vector<Loop> find_loops(const Scene& scene);

} // namespace mw
