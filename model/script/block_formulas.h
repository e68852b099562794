// The formulas in blocks: the two sides of a condition, and those that stand in for numbers.
#pragma once

#include "model/core/arithmetic.h"
#include "model/scene/scene.h"

namespace mw {

/// The places of a condition's formulas among its block's inputs.
inline constexpr size_t left_side = 0;
inline constexpr size_t right_side = 2;

/// Throws Error with the cause if one names what is not there or cannot be read.
void check_formulas(const Scene& scene, const Block& block);

/// What the sides of a block's condition measure.
Quantity compared_quantity(const Scene& scene, const Block& block);
Quantity quantity_of_formula(const Scene& scene, const std::string& formula);
/// As `work_out` does, but the text may name the time and the motion of parts. If it does, the value means nothing.
WorkedOut worked_out_for_block(const Scene& scene, const std::string& typed, Quantity quantity);
/// A value with its unit, as a formula spells it.
std::string spelled_value(double value, Quantity quantity, LengthUnit lengths);

/// Has a condition compare the likeliest quantity of the preferred object, or else of the scene.
void suggest_condition(const Scene& scene, Block& block, Id preferred);
/// For a scene that is resized.
void scale_formulas(const Scene& scene, Block& block, double factor);

} // namespace mw
