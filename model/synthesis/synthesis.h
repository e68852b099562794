// From a path to the machines that draw it.
#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"
#include "model/synthesis/family.h"
#include "model/synthesis/goal.h"

namespace mw {

struct Candidate {
    /// The same for as long as a search offers this very machine.
    uint64_t key = 0;
    Family family = Family::four_bar;
    /// Translated, and more exact than the family: "Watt six-bar", "Four-bar, cognate".
    std::string title;
    /// In the goal's coordinates, with the pen at the first point. A driver `Motor` turns `Crank` once a second.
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

inline constexpr int usual_effort = 10;
inline constexpr int greatest_effort = 1000;

struct SearchOptions {
    /// Nothing means all.
    std::optional<Family> family;
    /// The work grows in proportion.
    double effort = usual_effort;
    uint64_t seed = 1;
    /// 0 takes all cores. The result does not depend on it.
    unsigned threads = 0;
};

struct Findings {
    /// At most 12, all different, the best first. Each meets the wishes.
    std::vector<Candidate> candidates;
    uint64_t linkages_tried = 0;
};

/// Called on the caller's thread whenever there are better candidates.
using FindingsSoFar = std::function<void(const Findings&)>;

/// Throws Error for a goal that `check_goal` refuses, or if no machine meets the wishes; and Cancelled.
Findings synthesize(const Goal& goal, const SearchOptions& options, const Progress& progress = {},
                    const FindingsSoFar& so_far = {});

} // namespace mw
