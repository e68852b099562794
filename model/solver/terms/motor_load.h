// A motor on a straight torque-speed line. It acts on a sum of terms x(q), an angle or a travel, with the effort
//
//     e = stall · (free speed - dx/dt) / |free speed|,      and so the force on q is e ∂x/∂q
#pragma once

#include "model/solver/load.h"
#include "model/solver/term.h"

namespace mw {

class MotorLoad final : public Load {
public:
    /// The effort at rest, which has no sign, and the speed at which there is none, which is not zero.
    struct Line {
        double stall = 0;
        double free_speed = 0;
    };

    MotorLoad(Id owner, std::vector<Term> position, Line line)
        : Load(owner, Effect::torque, Duty::always), position_(std::move(position)), line_(line) {}

    Vec2 full_value(const Instant& now, Notices& /*notices*/) const override {
        double speed = 0;
        for (const Term& term : position_)
            speed += term.rate(now.q, now.v);
        return {line_.stall * (line_.free_speed - speed) / std::abs(line_.free_speed), 0};
    }
    void for_each_force(const Vector& q, Vec2 value, const ForceVisitor& visit) const override {
        for (const Term& term : position_)
            term.times(value.x).for_each_slot(q, visit);
    }
    bool reads_time() const override { return false; }

private:
    bool reads_speed() const override { return true; }

    std::vector<Term> position_;
    Line line_;
};

} // namespace mw
