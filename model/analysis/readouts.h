// A mechanism's figures in plain words.
#pragma once

#include "model/analysis/sweep.h"

namespace mw {

/// The figures of one loop or part, translated and in the scene's units.
struct Readout {
    std::string subject;
    /// Each a label and a value.
    std::vector<std::array<std::string, 2>> lines;

    bool operator==(const Readout&) const = default;
};

std::vector<Readout> readouts(const Scene& scene, const Sweep& sweep);

} // namespace mw
