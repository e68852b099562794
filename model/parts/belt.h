// A belt, a chain or a rope: it does not stretch, and runs from pulley to pulley without slipping.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

/// One of the places that a belt passes.
struct Wrap {
    /// A pulley, or a joint that a rope is tied to or threaded through.
    PlacedRef part;
    /// The way that the belt goes round the pulley, on its way to the next.
    bool clockwise = false;

    bool operator==(const Wrap&) const = default;
};

struct Belt {
    static constexpr Trait traits = Trait::of_mechanism | Trait::accessory;
    static Definition<Belt> definition();

    static constexpr size_t most_wraps = 32;

    /// It only changes the look.
    enum class Form { belt, chain, rope };

    std::vector<Wrap> wraps;
    Form form = Form::belt;
    /// If not, it is tied at its first and last wrap. A pulley there is a drum, which winds it up.
    bool endless = true;
    /// Of one that is endless: the mean of the tensions in its spans.
    double tension = 10;
    /// Of one with ends: how much longer it is than its way. This is part of the pose, as a wheel's angle is.
    double slack = 0;

    bool operator==(const Belt&) const = default;
    void mirror() {
        for (Wrap& wrap : wraps)
            wrap.clockwise = !wrap.clockwise;
    }
};

} // namespace mw
