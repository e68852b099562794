// A four-bar or a slider-crank by its dimensions, with its motion in closed form.
#pragma once

#include "model/core/plane.h"

#include <optional>

namespace mw::textbook {

/// How the input link is driven.
struct Travel {
    double start = 0;
    /// From the start to the end of what was asked for, counter-clockwise if positive. It is at most a turn.
    double turn = 0;
    /// It goes on round. Otherwise it rocks back to the start.
    bool goes_round = false;

    double whole_turn() const { return goes_round ? std::copysign(2 * pi, turn) : turn; }
};

struct Linkage {
    Vec2 input_pivot;
    /// For a slider it is any point of its line.
    Vec2 output_pivot;
    double input = 0;
    double coupler = 0;
    double output = 0;
    /// The direction of a slider that takes the output link's place.
    std::optional<Vec2> slide;
    /// Which of its two assemblies it is in: 1 or -1.
    double branch = 1;

    Vec2 input_pin(double angle) const { return input_pivot + polar(input, angle); }
    /// Where it cannot be assembled, this is as near as the coupler gets, so that a fit can find its way back.
    Vec2 output_pin(Vec2 input_pin) const;
    /// The one that has its pins there.
    double branch_of(Vec2 input_pin, Vec2 output_pin) const;

    /// The turn from the start at which the transmission angle is furthest from 90°.
    double worst_turn(const Travel& travel) const;
    /// The size of that angle's cosine. Above 1, the input cannot get that far.
    double worst_cosine(const Travel& travel) const;
    /// The acute angle itself, or 0.
    double least_transmission(const Travel& travel) const { return std::acos(std::min(worst_cosine(travel), 1.0)); }

    /// Of its links, the ground included.
    double longest() const;
    double shortest() const;
    /// From `frame`, whose angle is 0, to the world.
    Linkage placed(const Frame& frame) const;
};

/// Designs aim at this transmission angle or better, and one below it is marked.
inline constexpr double good_transmission = radians(30);
/// Below this, friction would lock a real linkage, and none is offered.
inline constexpr double jamming_transmission = radians(3);

} // namespace mw::textbook
