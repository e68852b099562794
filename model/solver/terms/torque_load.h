// A torque τ, counter-clockwise, on whatever a term θ(q) gives the angle of. Its virtual work is τ δθ, so
//
//     the force on q is τ ∂θ/∂q
#pragma once

#include "model/solver/load.h"
#include "model/solver/term.h"

namespace mw {

class TorqueLoad final : public Load {
public:
    TorqueLoad(Id owner, Term angle, Magnitude torque, Duty duty)
        : Load(owner, Effect::torque, duty), angle_(std::move(angle)), torque_(std::move(torque)) {}

    Vec2 full_value(const Instant& now, Notices& notices) const override {
        return {torque_.at(now, owner(), notices), 0};
    }
    void for_each_force(const Vector& q, Vec2 value, const ForceVisitor& visit) const override {
        angle_.times(value.x).for_each_slot(q, visit);
    }
    bool reads_time() const override { return torque_.reads_time(); }

private:
    bool reads_speed() const override { return torque_.reads_speed(); }

    Term angle_;
    Magnitude torque_;
};

} // namespace mw
