// A function F(d, α, β) of the offset d = b - a between two points and of up to two angles, which are terms themselves.
// A subclass gives the derivatives by those, and the chain rule does the rest:
//
//     ∂f/∂a = -∂F/∂d      ∂f/∂b = ∂F/∂d      and through each angle, ∂F/∂α · ∂α/∂q
#pragma once

#include "model/solver/term.h"

namespace mw {

/// d, α and β, or their rates, or the derivatives by them. An angle that is left out is 0.
struct Stance {
    Vec2 offset;
    std::array<double, 2> angles{};
};

class StanceMeasure : public Measure {
public:
    double value(const Vector& q) const final { return slopes(stance(q)).value; }
    void gradient(const Vector& q, double weight, std::span<double> out) const final {
        const Stance by = slopes(stance(q)).by;
        write(out, {by.offset * -weight, by.offset * weight});
        double* next = out.data() + 4;
        for (size_t i = 0; i < angles_.size(); ++i) {
            double* first = std::exchange(next, angles_[i].write_gradient(q, next));
            std::for_each(first, next, [&](double& slope) { slope *= weight * by.angles[i]; });
        }
    }
    double curvature(const Vector& q, const Vector& v) const final {
        const Stance at = stance(q);
        const Stance by = slopes(at).by;
        double sum = bend(at, rates(q, v));
        for (size_t i = 0; i < angles_.size(); ++i)
            sum += by.angles[i] * angles_[i].curvature(q, v);
        return sum;
    }
    LineTurn line_turn(const Vector& q, const Vector& motion) const final {
        return turn_of(stance(q), rates(q, motion));
    }
    void accept(Vector& q) const override {
        for (const Term& angle : angles_)
            angle.measure->accept(q);
    }

    Stance stance(const Vector& q) const {
        Stance at{offset_between(a_, b_, q)};
        for (size_t i = 0; i < angles_.size(); ++i)
            at.angles[i] = angles_[i].value(q);
        return at;
    }

protected:
    struct Slopes {
        double value = 0;
        Stance by;
    };

    StanceMeasure(TermPoint a, TermPoint b, std::vector<Term> angles)
        : Measure({a, b}, inputs_of(angles)), a_(a.point), b_(b.point), angles_(std::move(angles)) {}

    virtual Slopes slopes(const Stance& at) const = 0;
    /// The second derivative of F in time, while d and the angles change steadily.
    virtual double bend(const Stance& at, const Stance& rates) const = 0;
    virtual LineTurn turn_of(const Stance& at, const Stance& motion) const = 0;

private:
    static std::vector<Input> inputs_of(const std::vector<Term>& angles) {
        std::vector<Input> inputs;
        for (const Term& angle : angles)
            inputs.insert(inputs.end(), angle.measure->inputs().begin(), angle.measure->inputs().end());
        return inputs;
    }
    Stance rates(const Vector& q, const Vector& v) const {
        Stance moving{offset_between(a_, b_, v)};
        for (size_t i = 0; i < angles_.size(); ++i)
            moving.angles[i] = angles_[i].rate(q, v);
        return moving;
    }

    Point a_;
    Point b_;
    std::vector<Term> angles_;
};

} // namespace mw
