// Builds a linkage from ordinary parts, and measures it by simulating them.
#pragma once

#include "model/sim/traces.h"
#include "model/synthesis/textbook/linkage.h"

namespace mw::textbook {

/// The places of a design's moving joints at one moment.
struct Snapshot {
    Vec2 input_pin;
    Vec2 output_pin;
    /// Of the body that the coupler carries. Without one, they are the two pins.
    Vec2 tail;
    Vec2 tip;
};

struct Design {
    Linkage linkage;
    Travel travel;
    /// At the start of its travel, with a driver that goes round, or there and back, in 2 s.
    Scene scene;

    /// The rest is measured by simulating the scene.
    double least_transmission = 0;
    /// Holds all of its motion.
    Box reach;
    Traces traces;
    /// One for each turn that was asked about.
    std::vector<Snapshot> snapshots;
};

/// The tail and the tip of a body, where they are at the start.
using BodyEnds = std::array<Vec2, 2>;

/// `turns` are from the start, in the order of the travel and within it. Nothing if the simulation reports anything
/// amiss, or does not come back to its start.
std::optional<Design> simulated_design(const Linkage& linkage, const Travel& travel, std::span<const double> turns,
                                       const std::optional<BodyEnds>& body = {});

/// Whether it goes round or rocks, and what it drives, such as "Crank-rocker". Untranslated.
const char* kind_of_design(const Design& design);

} // namespace mw::textbook
