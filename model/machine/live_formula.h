// Formulas and single quantities, read from a running machine between its steps.
#pragma once

#include "model/core/formula.h"
#include "model/machine/machine.h"

namespace mw {

class Instrument;
struct Referent;

// Both serve the machine that they were made for, and its copies. `t` is the time that it has got to.

class LiveQuantity {
public:
    /// The referent must be one that can be read.
    LiveQuantity(const Machine& machine, const Referent& referent);

    Quantity quantity() const { return quantity_; }
    double operator()(const Machine& machine, double t) const;

private:
    std::shared_ptr<const Instrument> instrument_;
    Quantity quantity_;
};

class LiveFormula {
public:
    /// `text` must be one that the machine's scene could have.
    LiveFormula(const Machine& machine, const std::string& text);

    const Formula& formula() const { return formula_; }
    /// One for each of the formula's.
    const std::vector<LiveQuantity>& inputs() const { return inputs_; }
    std::vector<double> read_inputs(const Machine& machine, double t) const;
    double operator()(const Machine& machine, double t) const { return formula_(t, read_inputs(machine, t)); }

private:
    Formula formula_;
    std::vector<LiveQuantity> inputs_;
};

} // namespace mw
