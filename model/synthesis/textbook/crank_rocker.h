// Crank-rockers from the rocker's swing and the time ratio of its two strokes.
#pragma once

#include "model/synthesis/textbook/design.h"

namespace mw::textbook {

enum class GivenLink { none, crank, coupler, ground };

struct SwingProblem {
    double swing = radians(45);
    /// The slow stroke's time over the quick one's.
    double time_ratio = 1.25;
    double rocker = 0.08;
    /// A second length leaves no free choice.
    GivenLink given = GivenLink::none;
    double given_length = 0.1;
    /// For messages.
    LengthUnit unit = LengthUnit::millimetre;

    bool operator==(const SwingProblem&) const = default;
};

/// Its two snapshots are the ends of the swing, from the start of the slow stroke. The crank's pivot is at the origin,
/// and the rocker's on the x axis.
struct SwingDesign : Design {
    /// As simulated.
    double swing = 0;
    double time_ratio = 0;
};

/// The first has the best least transmission angle of all whose links are at most 5 times the rocker, or of those
/// with the given length. The others are more compact. Throws Error, naming the cause, if there is none.
std::vector<SwingDesign> design_crank_rockers(const SwingProblem& problem);

} // namespace mw::textbook
