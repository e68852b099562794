// Where parts rub, and where one rests on another and may leave it.
#pragma once

#include "model/solver/term.h"

#include <variant>

namespace mw {

/// Coulomb friction: up to `coefficient` · pressure + `drag` against the slip, and just what it takes to hold at rest.
struct Friction {
    /// The pressure is the multiplier of this sum, which must be a true distance.
    struct OfRow {
        size_t row = 0;
    };
    /// Or it is the force of a pin on the body that is the point's bearer.
    using Pressure = std::variant<std::monostate, OfRow, TermPoint>;

    Id part;
    Pressure pressure;
    double coefficient = 0;
    double drag = 0;
    /// Its slip is a length. What its part reports is the force times this, which for a pin is a torque.
    double lever = 1;
    /// The sum that measures the slip, and that holds while it sticks.
    size_t row = 0;
};

/// What a friction does at one moment.
struct Rub {
    /// Along the slip.
    double force = 0;
    /// The sign of the slip, or 0 at rest.
    int way = 0;
    /// At rest, and only the friction keeps it so.
    bool sticks = false;
};

/// A one-sided row that is mostly pressed against, such as a cam's follower or a rope. Until it would have to pull it
/// is seated, which makes it a row like any other: it takes away a freedom, and holds when parts are moved by hand.
struct Seat {
    size_t row = 0;
    SumRow::Sense sense = SumRow::Sense::at_least;
    /// The part to name when it lifts, if that is news.
    Id lifter;
};

/// Teeth in mesh. Only the forces on parts depend on these, and not their motion.
struct Contact {
    Id part;
    /// Among the sums. Its multiplier is the force along the pitch line.
    size_t row = 0;
    /// The distance that the teeth try to open, weighed by the tangent of their pressure angle.
    std::optional<Term> gap;
    /// A term that the row leaves out since all its points are fixed, but whose force they still bear.
    std::optional<Term> omitted;
};

} // namespace mw
