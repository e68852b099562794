// Where a cam is undercut or too steep for its follower, and the least base circle that cures that.
#pragma once

#include "model/geometry/cam_profile.h"

namespace mw {

struct CamSurvey {
    double greatest_pressure_angle = 0;
    /// Of the outline, where it is not hollow. Negative in an undercut.
    double least_curvature_radius = infinity;
    bool is_too_steep = false;
    /// For a drawn outline: it has a hollow that the follower cannot reach into.
    bool is_undercut = false;
    /// It is undercut where the program's velocity jumps, which no base circle cures.
    bool cuts_corner = false;
    /// Lines along the outline, in the cam's frame. One may be a single point.
    std::vector<std::vector<Vec2>> steep_stretches;
    std::vector<std::vector<Vec2>> undercut_stretches;
};

CamSurvey survey_cam(const CamProfile& profile);

/// The least that keeps a program within its pressure limit and free of undercut, corners apart. Nothing if there is
/// none, or if the outline is drawn.
std::optional<double> least_base_radius(CamDesign design);

} // namespace mw
