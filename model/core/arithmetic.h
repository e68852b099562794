// What is typed into a number box: arithmetic on values with units, which must fit together.
#pragma once

#include "model/core/glossary.h"

namespace mw {

struct WorkedOut {
    /// In SI.
    double value = 0;
    /// If it uses names: the formula with the units that its bare numbers were taken in, so that it means the same
    /// whatever unit is shown later. Otherwise empty.
    std::string formula;
};

/// Takes all that `parse_quantity` does, and formulas. A bare number is in the unit that is shown for what it is added
/// to, compared with or typed for; as an angle it is in degrees, unless it is a multiple of pi. Throws Error with the
/// reason.
WorkedOut work_out(const std::string& typed, Quantity quantity, LengthUnit lengths, const Glossary& glossary = {});
/// What its units say that it is. Throws Error if they are those of no quantity.
Quantity quantity_of_typed(const std::string& typed, LengthUnit lengths, const Glossary& glossary);

} // namespace mw
