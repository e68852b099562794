// The shapes of a cam in its own frame. They are slow to make, so they are kept for any thread that draws.
#pragma once

#include "model/geometry/cam_limits.h"
#include "model/geometry/shape.h"
#include "model/scene/scene.h"

namespace mw {

struct CamArt {
    /// Inside its outline, which in a grooved cam is the groove's inner wall.
    std::shared_ptr<const Shape> core;
    /// Inside the outer wall of its groove, if it has one.
    std::shared_ptr<const Shape> groove;
    /// The path of the roller's centre, closed. Empty for any other tip.
    std::vector<Vec2> pitch_curve;
    double base_radius = 0;
    /// Empty if the design has a fault.
    CamSurvey survey;
    /// The core with ever more points, each with how far it strays.
    std::vector<std::pair<double, std::shared_ptr<const Shape>>> sketches;

    /// With no more points than a picture with this pixel can show.
    const std::shared_ptr<const Shape>& core_for(double pixel) const;
};

std::shared_ptr<const CamArt> cam_art(const Scene& scene, const Cam& cam);

} // namespace mw
