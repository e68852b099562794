// Coordinates that are fixed sums of others, and so need not be solved for.
#pragma once

#include "model/solver/coordinates.h"

namespace mw {

struct Reduction {
    struct Share {
        Slot slot = 0;
        double weight = 0;
    };
    /// The coordinate is the sum of its shares, none of which is itself dependent.
    struct Dependent {
        Slot slot = 0;
        std::vector<Share> shares;
    };

    std::vector<Dependent> dependents;
    /// The distance rows that then say the same as an earlier one.
    std::vector<size_t> repeats;

    /// Hands the forces on the dependents to what they depend on.
    void gather(Vector& forces) const {
        for (const auto& [slot, shares] : dependents)
            for (const Share& share : shares)
                forces[share.slot] += share.weight * forces[slot];
    }
    /// Works out the dependents among positions or velocities.
    void spread(Vector& values) const {
        for (const auto& [slot, shares] : dependents) {
            values[slot] = 0;
            for (const Share& share : shares)
                values[slot] += share.weight * values[share.slot];
        }
    }
};

} // namespace mw
