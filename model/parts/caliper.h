// What users call a measure: a distance or an angle that is shown and plotted, and takes no part in the motion.
#pragma once

#include "model/parts/base/spot.h"

namespace mw {

struct Caliper {
    static constexpr Trait traits = Trait::of_mechanism | Trait::remark | Trait::accessory;
    static Definition<Caliper> definition();

    enum class Type {
        /// From `a` to `b`.
        distance,
        /// How far `c` is to the left of the line from `a` to `b`.
        from_line,
        /// Counter-clockwise from the x axis to the line from `a` to `b`.
        slope,
        /// Counter-clockwise from the line from `a` to `b` to that from `c` to `d`.
        angle,
    };
    /// A horizontal or vertical distance is negative where `b` is left of `a` or under it.
    enum class Along { straight, horizontal, vertical };
    /// The first gives the smaller angle, whichever way round that is.
    enum class Span { half_turn, whole_turn, either_way };

    Type type = Type::distance;
    Along along = Along::straight;
    Span span = Span::half_turn;
    Spot a;
    Spot b;
    Spot c;
    Spot d;
    /// How far the dimension line is to the left of `a` (of `c`, for a distance from a line), or the radius of the arc.
    double offset = 0;
    /// Where the value is written: 0 at the start of the line or arc, and 1 at its end.
    double label = 0.5;

    bool operator==(const Caliper&) const = default;
    bool is_angle() const { return type == Type::slope || type == Type::angle; }
    Quantity quantity() const { return is_angle() ? Quantity::angle : Quantity::length; }
};

/// In the scene's pose.
double value_of(const Surroundings& scene, const Caliper& caliper);

} // namespace mw
