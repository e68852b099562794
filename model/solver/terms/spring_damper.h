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
        : ForceElement(owner), a_(a), b_(b), constants_(constants) {}

    void for_each_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const override {
        const Vec2 pull = axis(q) * effort(q, v);
        visit(owner(), a_.x, pull.x);
        visit(owner(), a_.x + 1, pull.y);
        visit(owner(), b_.x, -pull.x);
        visit(owner(), b_.x + 1, -pull.y);
    }
    /// The tension.
    double effort(const Vector& q, const Vector& v) const override {
        return constants_.stiffness * stretch(q) + constants_.damping * stretch_rate(q, v);
    }
    double potential_energy(const Vector& q) const override {
        return constants_.stiffness * std::pow(stretch(q), 2) / 2;
    }
    double lost_power(const Vector& q, const Vector& v) const override {
        return constants_.damping * std::pow(stretch_rate(q, v), 2);
    }
    bool depends_on_speed() const override { return constants_.damping > 0; }
    /// As if it acted in every direction.
    void add_product(Coefficient coefficient, const Vector& motion, double divisor, Vector& product) const override {
        const double factor = coefficient == Coefficient::stiffness ? constants_.stiffness : constants_.damping;
        const Vec2 pull = offset_between(a_, b_, motion) * (factor / divisor);
        a_.add(product, -pull);
        b_.add(product, pull);
    }

private:
    Vec2 axis(const Vector& q) const { return unit(offset_between(a_, b_, q)); }
    double stretch(const Vector& q) const { return norm(offset_between(a_, b_, q)) - constants_.rest_length; }
    double stretch_rate(const Vector& q, const Vector& v) const { return dot(axis(q), offset_between(a_, b_, v)); }

    Point a_;
    Point b_;
    Constants constants_;
};

} // namespace mw
