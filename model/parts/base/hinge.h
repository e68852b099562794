// How a bone holds its angle to the bone that carries its first joint.
#pragma once

#include "model/core/plane.h"

namespace mw {

struct Hinge {
    double rest_angle = 0;
    bool has_limits = false;
    /// Against the rest angle.
    double low_limit = -pi / 2;
    double high_limit = pi / 2;
    bool springy = false;
    /// Its natural frequency.
    double stiffness = 1.5;

    bool operator==(const Hinge&) const = default;
};

} // namespace mw
