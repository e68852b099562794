// The distances between points that a system's bars, plates and ground fix, for finding its triangles and loops.
#pragma once

#include "model/solver/equations.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace mw {

class KnownDistances {
public:
    struct Bar {
        Point to;
        double length;
        Id owner;
    };
    /// Searches look at every pair of bars at a point, so they pass over a hub with more than this.
    static constexpr size_t most_bars = 32;

    explicit KnownDistances(const Equations& equations);

    /// Those that meet at each point.
    const std::map<Slot, std::vector<Bar>>& bars() const { return bars_; }
    bool is_bar(Point a, Point b) const;
    /// The distance between two points that a bar, a plate or the ground holds apart.
    std::optional<double> between(Point a, Point b) const;

private:
    const Equations& equations_;
    std::map<Slot, std::vector<Bar>> bars_;
    std::unordered_map<uint64_t, double> lengths_;
    /// For each point, the bodies that it is on, each known by its base bar.
    std::unordered_map<Slot, std::vector<uint64_t>> bodies_;
};

} // namespace mw
