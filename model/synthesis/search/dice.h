// Random numbers that are the same with every standard library, and cheap to seed.
#pragma once

#include "model/core/plane.h"

#include <cstdint>

namespace mw {

/// The SplitMix64 generator.
class Dice {
public:
    explicit Dice(uint64_t seed) : state_(seed) {}

    /// A generator of its own for each index.
    Dice branch(uint64_t index) const { return Dice(Dice(Dice(*this).bits() ^ index).bits()); }

    uint64_t bits() {
        uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }
    /// From 0 to under 1.
    double share() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * share(); }
    /// Even in its logarithm.
    double magnitude(double low, double high) { return low * std::pow(high / low, share()); }
    size_t below(size_t count) { return bits() % count; }
    double sign() { return (bits() & 1U) != 0 ? 1 : -1; }
    /// Bell-shaped about 0, with a standard deviation of 1.
    double spread() {
        double sum = 0;
        for (int i = 0; i < 3; ++i)
            sum += between(-1, 1);
        return sum;
    }
    Vec2 direction() { return polar(1, between(-pi, pi)); }

private:
    uint64_t state_;
};

} // namespace mw
