// A torque on a body, counter-clockwise.
#pragma once

#include "model/parts/base/references.h"

#include <string>

namespace mw {

struct Torque {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::load | Trait::accessory;
    static Definition<Torque> definition();

    BodyRef target;
    double magnitude = 0.001;
    /// Where not empty, it replaces the constant.
    std::string formula;
    bool enabled = true;
    /// It acts only while its part moves against it, or with `drives_stroke` only while that does not.
    bool on_working_stroke = false;
    bool drives_stroke = false;

    bool operator==(const Torque&) const = default;
};

} // namespace mw
