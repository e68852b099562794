// A user's formula of one variable, which is usually the time t, and of names: parsed as arithmetic, never run as code.
// Its bare numbers and its result are in SI.
#pragma once

#include "model/core/glossary.h"
#include "model/core/quadrature.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace mw {

/// What the trigonometric functions take, and their inverses give.
enum class AngleUnit { radian, degree };

/// A formula and its copies may be used on any threads at once. Copying does not parse again.
class Formula {
public:
    /// These throw Error, naming the fault and its place, if `text` is no formula.
    explicit Formula(const std::string& text, const char* variable = "t", AngleUnit angles = AngleUnit::radian);
    Formula(const std::string& text, const Glossary& glossary);

    /// Those of its names that are no constants, each once.
    const std::vector<std::string>& inputs() const;
    bool uses_variable() const;

    /// `inputs` has a value for each. The result may be NaN or infinite, as sqrt(-t) is. True is 1, and false is 0.
    double operator()(double t, std::span<const double> inputs = {}) const;
    Integral integral(double from, double to) const;
    /// Towards later times, so it needs no values before `t`. Good to about 1e-10 where the formula is smooth.
    double derivative(double t) const;

private:
    Formula(const std::string& text, const char* variable, AngleUnit angles, const Glossary& glossary);

    struct Parser;
    std::shared_ptr<Parser> parser_;
};

/// Throws Error unless `text` would be a formula, whatever its names stand for.
void check_syntax(const std::string& text);

} // namespace mw
