// What the gallery says of the machines that were found.
#pragma once

#include "model/synthesis/synthesis.h"
#include "view/synthesis/card.h"

namespace mw {

/// To so many digits or the nearest whole number, whichever is finer.
std::string brief_number(double value, int digits = 2);
/// A card with the candidate's key and all its words, and nothing to draw yet.
Card worded_card(const Goal& goal, const Candidate& candidate, LengthUnit lengths);
/// That nothing fits well, and the one change that is likeliest to help.
std::string poor_fit_advice(const Goal& goal, std::optional<Family> family, const Candidate& best);

} // namespace mw
