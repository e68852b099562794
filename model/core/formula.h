// A user's formula of one variable, which is usually the time t: parsed as arithmetic, never run as code.
#pragma once

#include "model/core/quadrature.h"

#include <memory>
#include <string>

namespace mw {

/// What the trigonometric functions take, and their inverses give.
enum class AngleUnit { radian, degree };

/// A formula and its copies may be used on any threads at once. Copying does not parse again.
class Formula {
public:
    /// Throws Error, naming the fault and its place, if `text` is no formula.
    explicit Formula(const std::string& text, const char* variable = "t", AngleUnit angles = AngleUnit::radian);

    /// May be NaN or infinite, as sqrt(-t) is.
    double operator()(double t) const;
    Integral integral(double from, double to) const;
    /// Towards later times, so it needs no values before `t`. Good to about 1e-10 where the formula is smooth.
    double derivative(double t) const;

private:
    struct Parser;
    std::shared_ptr<Parser> parser_;
};

} // namespace mw
