// Takes a mechanism to new dimensions bit by bit, so that it stays assembled the way it was.
#pragma once

#include "model/core/error.h"
#include "model/machine/refit.h"

namespace mw {

/// The dimensions allow only part of a change.
class Unmet : public Error {
public:
    Unmet(const std::string& message, double part, double value = 0, const std::string& why = {})
        : Error(message), share(part), wanted(value), cause(why.empty() ? message : why) {}

    /// How much of the change could be made, from 0 to 1.
    double share;
    /// What the number was to be, where one was set.
    double wanted;
    /// The message without how far the number can go.
    Error cause;
};

/// Sets the scene's stored sizes as they are at `share` of the way, and returns the rest of the change so far.
using Morph = std::function<Redesign(Scene&, double share)>;

/// Drivers keep their positions, and what none drives keeps its angle, unless the mechanism cannot be assembled there;
/// then they give way. Throws Unmet, naming the parts, if no pose fits, and leaves the scene as it was.
void morph(Scene& scene, const Morph& change);

/// Tells of the first driver that has had to give way; empty if none has.
std::string driver_giving_way(const Scene& before, const Scene& after);

} // namespace mw
