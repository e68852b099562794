// A belt's rows, and the meters that read them.
//
// From a pulley of signed radius a and angle α to one of b and β, the belt between two marks on their rims is
// f = L - (b - a) φ - a α + b β. Each row is a weighted sum of these, so a span's tension is the same sum of the rows'
// multipliers.
//
//     endless:    f - mean(f) for all spans but one, and Σ f, which bears force only if nothing else keeps it
//     with ends:  Σ f as a seat for each stretch between the pulleys that are not idle, and for each that is, the sum
//                 of the stretch's f on one side of it
#pragma once

#include "model/parts/base/terms.h"
#include "model/parts/belt.h"

namespace mw {

/// Places among a belt's meters. Each further span has the next, and then come the length and each wrap's angle.
namespace belt_meter {
/// It reads the pose alone.
inline constexpr size_t slack = 0;
inline constexpr size_t grip = 1;
inline constexpr size_t first_tension = 2;
} // namespace belt_meter

/// Refuses a belt that has faults in its route.
void add_belt_rows(const Belt& belt, const Surroundings& scene, BlueprintBuilder& out);

} // namespace mw
