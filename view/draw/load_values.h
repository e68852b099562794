// What a force or torque amounts to as it is drawn, and the arrow that stands for a force.
#pragma once

#include "model/analysis/inputs.h"

namespace mw {

/// What is known of the moment that is drawn. Without inputs, as in a tool's preview, a formula sees the parts at rest.
struct LoadMoment {
    double time = 0;
    const Inputs* inputs = nullptr;
};

/// Of a force or a torque, with the value that it would have if it were switched on and on its stroke.
Inputs::Push push_of(const Scene& scene, const Object& load, const LoadMoment& moment);

/// Lengths go with the root of the force, so that forces of very different sizes can be seen together.
class ArrowScale {
public:
    explicit ArrowScale(const Scene& scene, const LoadMoment& moment = {});

    double length(double force) const;
    /// To two digits.
    double force(double length) const;

private:
    double usual_force_;
    double usual_length_;
};

/// As a force that is dragged gets them.
double to_two_digits(double value);

} // namespace mw
