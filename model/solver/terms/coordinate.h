// One coordinate as it stands, such as a rotor's arc:
//
//     f = q[slot]
//     ∂f/∂q[slot] = 1
#pragma once

#include "model/solver/term.h"

namespace mw {

class CoordinateMeasure final : public Measure {
public:
    CoordinateMeasure(Slot slot, Id bearer) : Measure({}, {Input{slot, bearer}}), slot_(slot) {}

    double value(const Vector& q) const override { return q[slot_]; }
    void gradient(const Vector& /*q*/, double weight, std::span<double> out) const override { out[0] = weight; }
    double curvature(const Vector& /*q*/, const Vector& /*v*/) const override { return 0; }
    /// It is linear, so no step is too long for it.
    LineTurn line_turn(const Vector& /*q*/, const Vector& /*motion*/) const override { return {}; }

private:
    Slot slot_;
};

/// A rotor's angle.
inline Term angle_term(Rotor rotor, Id bearer) {
    return {std::make_shared<CoordinateMeasure>(rotor.arc, bearer), 1 / rotor.radius, rotor.arc};
}

} // namespace mw
