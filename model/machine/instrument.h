// Reads one position or speed of a part from the solver's coordinates, quickly enough for every stage of a step.
#pragma once

#include "model/parts/base/quantities.h"
#include "model/scene/scene.h"
#include "model/solver/blueprint.h"

namespace mw {

/// An object, and all that it refers to directly or not: what its quantities are worked out from.
std::vector<Id> parts_behind(const Scene& scene, Id object);

/// It gathers the few coordinates that it needs, so they may be in several islands, or on the ground and in none.
class Instrument {
public:
    /// `key` must be that of one of the object's `readable_quantities`.
    Instrument(const Scene& scene, std::span<const Layout* const> islands, Id object, const std::string& key);

    /// `instant_of` is given a place among the islands.
    double read(const std::function<Instant(size_t)>& instant_of) const;

private:
    struct Source {
        size_t island = 0;
        Slot from = 0;
        Slot to = 0;
    };
    /// A part of the reading's value.
    struct Dial {
        Term term;
        double sign = 1;
        Id part;
        /// The one that counts the part's turns, if any does.
        std::optional<size_t> island;
    };
    /// What makes the reading of one object.
    struct Pickup {
        std::optional<Point> point;
        std::vector<Dial> dials;
    };

    static Pickup pickup_on(const Scene& scene, std::span<const Layout* const> islands, const Layout& own, Id id);
    Layout gather(const Scene& scene, std::span<const Layout* const> islands, Id object);

    /// Its own coordinates, as the scene has them.
    Vector start_;
    std::vector<Source> sources_;
    /// On the object, or on those that `derive_` makes its reading of.
    std::vector<Pickup> pickups_;
    std::function<Reading(SourceReadings)> derive_;
    std::function<double(const Reading&)> of_;
};

} // namespace mw
