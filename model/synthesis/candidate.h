// A machine that is offered for a path, and the trial run that it must pass first.
#pragma once

#include "model/scene/scene.h"
#include "model/synthesis/goal.h"
#include "model/synthesis/search/fit.h"

namespace mw {

struct Candidate {
    /// The same for as long as a search offers this very machine.
    uint64_t key = 0;
    Family family = Family::four_bar;
    /// Translated, and more exact than the family: "Watt six-bar", "Four-bar, cognate".
    std::string title;
    /// In the goal's coordinates, with the pen at the first point. A driver `Motor` turns `Crank` once a second.
    /// The names are in English.
    Scene scene;
    JointRef pen;

    /// The rest is measured by simulating the scene.
    Misfit misfit;
    double least_transmission = 0;
    double longest_link = 0;
    /// Links, plates, gears and sliders, without the ground.
    int parts = 0;
    /// All that its joints and gears sweep.
    Box reach;
    /// The pen's loop, in even steps of time.
    std::vector<Vec2> curve;
};

struct SearchTarget;

/// Builds the machine and simulates a turn of it. Nothing if it jams, leaves its branch or breaks a wish.
std::optional<Candidate> try_out(const LinkageFit& fit, const SearchTarget& target, const Goal& goal);

} // namespace mw
