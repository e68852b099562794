// Two dyads as a linkage that carries a body: whether it works, how good it is, and how to bring it nearer.
#pragma once

#include "model/parts/poses.h"
#include "model/synthesis/textbook/design.h"
#include "model/synthesis/textbook/dyad.h"

namespace mw::textbook {

/// Poses about the origin, in units of the diagonal of their bounds.
struct BodyTask {
    explicit BodyTask(const Poses& given);

    Vec2 tip() const { return {length, 0}; }
    Vec2 middle() const { return {length / 2, 0}; }
    bool are_ends(Vec2 pin, Vec2 other_pin) const;
    /// The further of the two from its place in a pose.
    double miss(const BodyEnds& ends, size_t pose) const;

    Frame world;
    std::vector<Frame> poses;
    double length = 0;
    std::optional<std::array<Vec2, 2>> pivots;
};

inline constexpr double shortest_carrier_link = 0.02;

/// A dyad, with what its pairings need to know about it.
struct Leg {
    Leg(const BodyTask& task, const Dyad& own);

    Dyad dyad;
    /// Of its pin, in each pose.
    std::vector<Vec2> places;
    /// The link's angle in the first pose.
    double start = 0;
    /// Its turns from there to each pose, for each direction in which it meets them in order. None for a slider.
    std::vector<std::vector<double>> ordered_turns;
};

struct Carrier {
    Dyad input;
    Dyad output;
    double branch = 1;
    Travel travel;
    /// From the start to each pose.
    std::array<double, most_poses> turns{};
    /// The least over its travel.
    double transmission = 0;
    /// For ranking among its like.
    double cost = 0;

    Linkage linkage() const;
};

/// Where it has the body when its input is at the angle for a pose.
BodyEnds ends_at(const BodyTask& task, const Carrier& carrier, size_t pose);

/// Of exact dyads. Nothing if it would have to be taken apart between poses, would jam, or is out of all proportion.
std::optional<Carrier> exact_carrier(const BodyTask& task, const Leg& input, std::span<const double> turns,
                                     const Leg& output);
/// Of any two links, as a start for a fit.
std::optional<Carrier> rough_carrier(const BodyTask& task, const Leg& input, std::span<const double> turns,
                                     const Leg& output);
/// Crank-rockers that hold the body in its first pose and know nothing of the others, as starts where all else fails.
std::vector<Carrier> plain_carriers(const BodyTask& task);
/// The nearest to the poses, downhill from `start`, that has a good transmission angle and sound proportions.
std::optional<Carrier> fitted_carrier(const BodyTask& task, const Carrier& start, bool goes_round);

} // namespace mw::textbook
