// Four-bars and slider-cranks that carry a body through given poses.
#pragma once

#include "model/synthesis/textbook/design.h"

namespace mw::textbook {

/// It starts at the first pose, and has a snapshot for each.
struct GuidanceDesign : Design {
    /// As simulated: the furthest that the body's tail or tip is from where a pose has it.
    double error = 0;
    /// That is under a millionth of the poses' extent.
    bool is_exact = false;
    /// The links are hinged at the body's tail and tip.
    bool uses_ends = false;
};

struct Guidance {
    /// All different, the best first. Each passes the poses in their order, in one assembly.
    std::vector<GuidanceDesign> designs;
    /// Of five poses in general position, with the pivots left free.
    std::optional<size_t> burmester_points;
};

/// Where no exact design works well, those that come nearest are offered too. Throws Error, naming the cause, if the
/// poses pose no such problem or nothing is found; and Cancelled.
Guidance guide_body(const Poses& poses, const Progress& progress = {});

} // namespace mw::textbook
