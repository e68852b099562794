// A force on a joint or part. On a part, it acts at the centre of the mass that the part and its joints have.
#pragma once

#include "model/parts/base/references.h"

#include <string>

namespace mw {

struct Force {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::load | Trait::accessory;
    static Definition<Force> definition();

    PlacedRef target;
    double magnitude = 0.01;
    double direction = 0;
    /// Where not empty, these replace the constant's components.
    std::string formula_x;
    std::string formula_y;
    bool enabled = true;

    bool operator==(const Force&) const = default;
};

} // namespace mw
