// The formulas of loads, drivers and blocks: what they may name, and how they follow a scene that is resized.
#pragma once

#include "model/core/formula.h"

namespace mw {

/// Positions and speeds can be. Accelerations and forces follow from the loads, so a load cannot follow from them.
bool can_be_read(Quantity quantity);
bool is_speed(Quantity quantity);

// These pass over an empty formula, and throw Error with the cause.

/// It may name constants, and what can be read.
void check_motion_formula(const std::string& formula, const Glossary& glossary);
/// It may name constants alone.
void check_time_formula(const std::string& formula, const Glossary& glossary);

/// For compiling, which is also done to pieces of a scene. A name that means nothing there counts as zero.
Formula compiled_formula(const std::string& formula, const Glossary& glossary);

/// What resizing a scene by `factor` multiplies a quantity by, when its masses and times stay.
double scale_of(Quantity quantity, double factor);
/// Makes a formula give `gain` times what it gave before its scene was resized by `factor`.
void scale_formula(std::string& formula, const Glossary& glossary, double factor, double gain);

} // namespace mw
