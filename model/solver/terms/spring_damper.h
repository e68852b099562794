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

    double effort(const Vector& q, const Vector& v) const override {
        return constants_.stiffness * stretch(q) + constants_.damping * lengthening(q, v);
    }
    double potential_energy(const Vector& q) const override {
        return constants_.stiffness * std::pow(stretch(q), 2) / 2;
    }
    double lost_power(const Vector& q, const Vector& v) const override {
        return constants_.damping * std::pow(lengthening(q, v), 2);
    }
    Slopes slopes() const override { return {constants_.stiffness, constants_.damping}; }

    std::vector<Slot> slots() const override { return {a_.x, a_.x + 1, b_.x, b_.x + 1}; }
    void for_each_pull(const Vector& q, double tension, const ForceVisitor& visit) const override {
        const Vec2 pull = unit(span(q)) * tension;
        visit(owner(), a_.x, pull.x);
        visit(owner(), a_.x + 1, pull.y);
        visit(owner(), b_.x, -pull.x);
        visit(owner(), b_.x + 1, -pull.y);
    }
    double lengthening(const Vector& q, const Vector& motion) const override {
        return dot(unit(span(q)), span(motion));
    }
    double turn_of(const Vector& q, const Vector& motion, double size) const override {
        return norm(span(motion)) / arm(q, size);
    }
    /// As if it acted in every direction.
    void resist(const Vector& /*q*/, const Vector& motion, double weight, Vector& forces) const override {
        a_.add(forces, -span(motion) * weight);
        b_.add(forces, span(motion) * weight);
    }
    /// Its tension holds it in line. Pressure counts alike, so that a step goes the way that it buckles.
    Tie tie(const Vector& q, double along, double tension, double size) const override {
        return {{a_, b_}, unit(span(q)), along, std::abs(tension) / arm(q, size)};
    }

private:
    Vec2 span(const Vector& q) const { return offset_between(a_, b_, q); }
    /// The length against which its turning is measured.
    double arm(const Vector& q, double size) const { return std::max(norm(span(q)), 1e-3 * size); }
    double stretch(const Vector& q) const { return norm(span(q)) - constants_.rest_length; }

    Point a_;
    Point b_;
    Constants constants_;
};

} // namespace mw
