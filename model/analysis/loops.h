// The textbook figures of the four-bar and slider-crank loops in a scene.
#pragma once

#include "model/analysis/sweep.h"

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
    /// The coupler's two joints, and the output's pivot or else the normal.
    JointRef input_tip;
    JointRef output_tip;
    Vec2 output;
};

/// With all the transmission angles that the lengths allow. The input of a four-bar is the side that is driven, or else
/// the shorter one.
std::vector<Loop> find_loops(const Scene& scene);

/// Narrows them to those of a cycle, for an input that only rocks within what it could.
void narrow_transmission(Loop& loop, const Scene& scene, const Sweep& sweep);

} // namespace mw
