// Brings pieces that are cut to their pictures to the front, in the order of the drawing, as far as the rules allow.
#pragma once

#include "model/workshop/layering.h"

namespace mw {

/// Adds such rules to `problem`, and changes `known` so that it keeps them.
void add_showing_rules(const Draft& draft, const Layering& layering, StackingProblem& problem, Stacking& known,
                       const Progress& progress);

} // namespace mw
