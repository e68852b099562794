// A spring of stiffness k beside a damper c, on any term s(q) that is a length, such as an angle times a lever:
//
//     the tension is T = T₀ + k (s - s₀) + c ds/dt, and the force on q is -T ∂s/∂q
#pragma once

#include "model/solver/load.h"

namespace mw {

class Coil final : public ForceElement {
public:
    /// In the units of what it winds up, such as radians and newton metres.
    struct Constants {
        double rest = 0;
        double stiffness = 0;
        double damping = 0;
        double preload = 0;
    };

    /// It winds up the sum of `terms`, which `lever` makes a length.
    Coil(Id owner, const std::vector<Term>& terms, double lever, Constants constants)
        : ForceElement(owner), lever_(lever),
          preload_(constants.preload / lever), slopes_{constants.stiffness / (lever * lever),
                                                       constants.damping / (lever * lever)} {
        for (const Term& term : terms)
            stretch_.terms.push_back(term.times(lever));
        stretch_.target = constants.rest * lever;
    }

    double lever() const override { return lever_; }
    double effort(const Vector& q, const Vector& v) const override {
        return preload_ + slopes_.stiffness * stretch_.residual(q) + slopes_.damping * stretch_.rate_at(q, v);
    }
    double potential_energy(const Vector& q) const override {
        const double stretch = stretch_.residual(q);
        return (preload_ + slopes_.stiffness * stretch / 2) * stretch;
    }
    double lost_power(const Vector& q, const Vector& v) const override {
        return slopes_.damping * std::pow(stretch_.rate_at(q, v), 2);
    }
    Slopes slopes() const override { return slopes_; }

    std::vector<Slot> slots() const override {
        std::vector<Slot> all;
        for (const Term& term : stretch_.terms)
            for (const Measure::Input& input : term.measure->inputs())
                all.push_back(input.slot);
        return all;
    }
    void for_each_pull(const Vector& q, double tension, const ForceVisitor& visit) const override {
        for (const Term& term : stretch_.terms)
            term.times(-tension).for_each_slot(q, visit);
    }
    double lengthening(const Vector& q, const Vector& motion) const override { return stretch_.rate_at(q, motion); }
    double turn_of(const Vector& q, const Vector& motion, double /*size*/) const override {
        return std::abs(lengthening(q, motion)) / lever_;
    }
    void resist(const Vector& q, const Vector& motion, double weight, Vector& forces) const override {
        for_each_pull(q, -weight * lengthening(q, motion), [&](Id, Slot slot, double force) { forces[slot] += force; });
    }
    Tie tie(const Vector& /*q*/, double along, double /*tension*/, double /*size*/) const override {
        return {.along = along, .sum = &stretch_};
    }
    void accept(Vector& q) const override {
        for (const Term& term : stretch_.terms)
            term.measure->accept(q);
    }

private:
    double lever_;
    double preload_;
    Slopes slopes_;
    SumRow stretch_;
};

} // namespace mw
