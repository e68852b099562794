// All that can be measured on a mechanism at one moment, in SI units.
#pragma once

#include "model/machine/pose.h"

namespace mw {

/// Stands for a force that the equations of rigid parts do not settle.
inline constexpr double undetermined = std::numeric_limits<double>::quiet_NaN();

/// Of one object. Which members count depends on its kind.
struct Reading {
    /// Of a joint.
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    /// The ground's force on a fixed joint.
    Vec2 reaction;

    /// The angle of a link, plate or gear, the travel of a slider or rack, the length of a spring or the position of a
    /// driver, and its first and second derivatives in time.
    double value = 0;
    double rate = 0;
    double second_rate = 0;

    /// The tension of a link or spring, the torque or force of a driver, the torque that holds a gear still, or the
    /// force of a guide on its slider. On a mesh or rack, the size of the teeth's force along the pitch line; on a
    /// joint, that of the largest force on its pin.
    double effort = 0;
    /// On a link, plate or gear, from each of its joints.
    std::vector<Vec2> pins;
};

struct Energy {
    double kinetic = 0;
    /// Of gravity, measured from the origin, and of springs.
    double potential = 0;
    /// What applied forces and torques put in, and what damping takes out, in watts.
    double applied_power = 0;
    double lost_power = 0;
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
