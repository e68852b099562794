// Chooses where descents start, and which of them to follow.
#pragma once

#include "model/synthesis/tuning/descent.h"

namespace mw {

/// A design that keeps the limits.
struct Found {
    Scene mechanism;
    Course course;
    int sense = 1;
    /// How it was moved as a whole before its dimensions changed.
    Frame frame;
    double score = 0;
};

struct Starts {
    const Scene& mechanism;
    const Course& course;
    /// The ways in which the driver may turn.
    std::vector<int> senses;
    /// Given where the mechanism is itself a fit, of this one. The search then only goes on from where it stands.
    const Scene* original = nullptr;

    bool roams() const { return original == nullptr; }
};

/// The machine where it stands goes first. One that is moved as a whole, or started from other proportions, must be
/// clearly better to replace it. `may_go_on` says whether there is effort left; `improved` is told each better design.
std::optional<Found> search_designs(const Task& task, const Starts& starts, const std::function<bool()>& may_go_on,
                                    const std::function<void(const Found&)>& improved);

/// Whether a pen's track is so far from a goal, or so unlike it in size, that the machine should be moved as a whole.
bool is_far_from(const Goal& goal, std::span<const Vec2> track);

/// The mechanism with a crank short enough to turn fully, if the locks allow one.
std::optional<Scene> with_turning_crank(const Scene& mechanism, const Anatomy& anatomy, const Locks& locks);

} // namespace mw
