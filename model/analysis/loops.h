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
    /// Its cosine is mean + amplitude · cos(turn - phase), where the input has turned that far from the scene's pose.
    double mean = 0;
    double amplitude = 0;
    double phase = 0;
    /// The input's turns at the two ends of that range.
    double turn_at_least = 0;
    double turn_at_most = 0;
    /// The coupler's joints with the input and with the output.
    std::array<JointRef, 2> coupled;
    /// Nothing for a slider-crank, which has the normal to its guide instead.
    JointRef output_pivot;
    Vec2 normal;
};

/// With all the transmission angles that the lengths allow. The input of a four-bar is the side that is nearer to a
/// driver, or else the shorter one.
std::vector<Loop> find_loops(const Scene& scene);

/// Narrows them to those that are reached in the sweep. A loop that stands still there gets those that the rest of the
/// mechanism would let it be turned to; of very many such loops, the later ones are dropped.
void narrow_transmission(std::vector<Loop>& loops, const Scene& scene, const Sweep& sweep);

} // namespace mw
