// All that can be measured on a mechanism at one moment, in SI units.
#pragma once

#include "model/machine/pose.h"
#include "model/parts/base/quantities.h"

namespace mw {

/// Stands for a force that the equations of rigid parts do not settle.
inline constexpr double undetermined = std::numeric_limits<double>::quiet_NaN();

struct Energy {
    double kinetic = 0;
    /// Of gravity, measured from the origin, and of springs.
    double potential = 0;
    /// What applied forces and torques put in, and what damping and friction take out, in watts.
    double applied_power = 0;
    double lost_power = 0;
    /// What each driver and each load puts in, in the same order at every moment.
    std::vector<double> supplies;
};

struct Measurement {
    /// In the scene's order.
    std::vector<Reading> readings;
    Energy energy;

    Measurement() = default;
    /// With positions and angles alone.
    explicit Measurement(const Pose& pose) : readings(pose.size()) {
        for (size_t i = 0; i < pose.size(); ++i) {
            readings[i].position = pose[i].position;
            readings[i].value = pose[i].angle;
        }
    }
};

} // namespace mw
