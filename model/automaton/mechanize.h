// From a clip to a machine with one crank that performs it.
#pragma once

#include "model/automaton/plan.h"

namespace mw {

struct AutomatonWishes {
    /// As a share of the figure's height.
    double tolerance = 0.02;
    uint64_t seed = 1;
    /// In metres. Nothing puts it under the figure.
    std::optional<Box> box;
    std::map<Id, DriveKind> chosen;
};

struct Automaton {
    struct Limb {
        /// Nothing for an arm that carries the whole figure.
        Id bone;
        std::string name;
        DriveKind kind = DriveKind::none;
        /// Of its joints, as a share of the figure's height.
        double error = 0;
    };

    Scene scene;

    /// One for each bone and arm. The errors are measured by running the scene.
    std::vector<Limb> limbs;
    double error = 0;
    bool can_be_stacked = false;
};

/// The usual place for the machinery of a figure with these bounds. Both are in metres.
Box box_under(const Box& figure);

/// The first that is within the tolerance and can be stacked, or else the best that was found. Throws Error if none
/// runs, and Cancelled.
Automaton mechanize(const RigidFigure& figure, std::span<const FigurePanel> panels, const AutomatonWishes& wishes,
                    const Progress& progress = {});

/// A sentence for each wish that it misses.
std::vector<std::string> shortfalls_of(const Automaton& automaton, const AutomatonWishes& wishes);

/// In mechanism mode, and with the figure of `source` unless that follows the machine that was there.
Project document_for(const Automaton& automaton, const Project& source);

} // namespace mw
