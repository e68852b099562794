// The laws of motion as files spell them and users read them.
#pragma once

#include "model/core/property.h"

namespace mw {

/// In the order of Law.
inline std::vector<Choice> law_choices() {
    return {{"constant-velocity", translatable("Constant velocity")},
            {"parabolic", translatable("Parabolic")},
            {"harmonic", translatable("Harmonic")},
            {"cycloidal", translatable("Cycloidal")},
            {"polynomial-345", translatable("3-4-5 polynomial")},
            {"modified-sine", translatable("Modified sine")},
            {"modified-trapezoid", translatable("Modified trapezoid")}};
}

} // namespace mw
