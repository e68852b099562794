// The transmission angles of a scene's loops, as quantities to plot and to list.
#pragma once

#include "model/analysis/columns.h"

namespace mw {

/// The keys of these columns start with it.
inline constexpr std::string_view transmission_key = "transmission";

/// They belong to the loop's coupler.
struct Transmission {
    /// Where the coupler meets the output.
    JointRef joint;
    /// From 0 to 180°, and the same folded to 90°.
    Column angle;
    Column acute;
};

std::vector<Transmission> transmissions_of(const Scene& scene);

} // namespace mw
