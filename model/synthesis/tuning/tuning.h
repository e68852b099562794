// Fit to path: adjusts the dimensions of a mechanism until its pen passes a goal's points.
#pragma once

#include "model/core/progress.h"
#include "model/synthesis/tuning/limits.h"

namespace mw {

/// A mechanism as it is measured by running it.
struct Appraisal {
    Misfit misfit;
    Standing standing;
    /// The pen's whole loop.
    std::vector<Vec2> curve;
    bool turns_fully = false;
};

struct Fit {
    /// The whole scene. It is the given one if nothing better was found.
    Scene scene;
    Appraisal before;
    Appraisal after;
    bool is_improved = false;
    /// How the mechanism was moved as a whole before its dimensions changed.
    Frame frame;
    /// Its drivers now turn the other way.
    bool is_reversed = false;
};

/// Called on the caller's thread with each better fit.
using FitSoFar = std::function<void(const Fit&)>;

/// The error never grows, unless that meets a wish which the mechanism broke. A wish that cannot be met is broken no
/// further. The usual least transmission angle is met only where that costs little. Throws Error, naming the cause, if
/// there is nothing to fit; and Cancelled.
Fit fit_to_path(const Scene& scene, JointRef pen, const Goal& goal, const Locks& locks, const Progress& progress = {},
                const FitSoFar& so_far = {});

enum class Wish { region, longest_link, transmission };
std::vector<Wish> broken_wishes(const Standing& standing, const Wishes& wishes);

} // namespace mw
