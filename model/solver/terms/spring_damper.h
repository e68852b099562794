// A weightless spring of stiffness k and rest length L beside a damper c, from a to b. With d = b - a and e = d / |d|:
//
//     s = |d| - L      ∂s/∂a = -e      ∂s/∂b = e
//     the tension is T = k s + c ds/dt, and the force on q is -T ∂s/∂q
#pragma once

#include "model/solver/load.h"

namespace mw {

class SpringDamper final : public ForceElement {
public:
    struct Constants {
        double rest_length = 0;
        double stiffness = 0;
        double damping = 0;
    };

    SpringDamper(Id owner, Point a, Point b, Constants constants)
        : ForceElement(owner, {a, b}), constants_(constants) {}

    double effort(const Vector& q, const Vector& v) const override {
        return constants_.stiffness * stretch(q) + constants_.damping * stretch_rate(q, v);
    }
    double potential_energy(const Vector& q) const override {
        return constants_.stiffness * std::pow(stretch(q), 2) / 2;
    }
    double lost_power(const Vector& q, const Vector& v) const override {
        return constants_.damping * std::pow(stretch_rate(q, v), 2);
    }
    Slopes slopes() const override { return {constants_.stiffness, constants_.damping}; }

private:
    double stretch(const Vector& q) const { return norm(span(q)) - constants_.rest_length; }
    double stretch_rate(const Vector& q, const Vector& v) const { return dot(unit(span(q)), span(v)); }

    Constants constants_;
};

} // namespace mw
