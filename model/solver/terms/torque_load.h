// A torque τ(t), counter-clockwise, on whatever a term θ(q) gives the angle of. Its virtual work is τ δθ, so
//
//     the force on q is τ ∂θ/∂q
#pragma once

#include "model/solver/load.h"
#include "model/solver/term.h"

namespace mw {

class TorqueLoad final : public Load {
public:
    TorqueLoad(Id owner, Term angle, Magnitude torque)
        : Load(owner, Effect::torque), angle_(std::move(angle)), torque_(std::move(torque)) {}

    void for_each_force(const Vector& q, double t, Notices& notices, const ForceVisitor& visit) const override {
        angle_.times(torque_.at(t, owner(), notices)).for_each_slot(q, visit);
    }
    bool has_formula() const override { return torque_.is_formula(); }

private:
    Term angle_;
    Magnitude torque_;
};

} // namespace mw
