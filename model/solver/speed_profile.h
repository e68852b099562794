// A driver's speed as a function of time, and its exact integral.
#pragma once

#include "model/core/formula.h"
#include "model/scene/parts.h"

#include <optional>

namespace mw {

class SpeedProfile {
public:
    explicit SpeedProfile(const Driver& driver);

    double speed(double t) const;
    /// The jumps of a square wave count for nothing.
    double acceleration(double t) const;
    double travel(double from, double duration) const;

private:
    Driver driver_;
    std::optional<Formula> formula_;
};

} // namespace mw
