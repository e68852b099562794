// A value that formulas know by its name. A binding makes it a formula of others.
#pragma once

#include "model/core/units.h"
#include "model/parts/base/references.h"

namespace mw {

struct NamedValue {
    static constexpr Trait traits = Trait::of_mechanism | Trait::of_figure;
    static Definition<NamedValue> definition();

    Quantity quantity = Quantity::length;
    double value = 0;
    /// The reach of its slider, which it may be typed beyond.
    double low = 0;
    double high = 1;

    bool operator==(const NamedValue&) const = default;
};

/// With a slider that reaches well to both sides of the value.
NamedValue named_value(Quantity quantity, double value, LengthUnit lengths);

} // namespace mw
