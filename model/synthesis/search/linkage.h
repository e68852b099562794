// A machine as the search sees it, and its pose in closed form for eight crank angles at a time.
#pragma once

#include "model/core/plane.h"
#include "model/synthesis/search/topology.h"

namespace mw {

inline constexpr size_t most_dimensions = 9;

/// A machine's proportions. Its crank is 1 long and turns about the origin, and `q` is on the x axis.
struct Proportions {
    const Topology* topology = nullptr;
    /// - four-bar: ground, coupler, rocker
    /// - slider-crank: rod, the guide's height
    /// - swinging block: ground, the rail's distance from the crank pin
    /// - geared five-bar: ground, the rods from `a` and `b`, the second crank's x and y at angle 0
    /// - six-bar: as the four-bar, the links from `c` and `d`, and the x and y of those on their carriers
    std::array<double, most_dimensions> sizes{};
    /// For each corner, 1 if it lies left of the line between its ends, or -1.
    std::array<double, 2> branches{1, 1};

    /// Whether all its lengths are positive.
    bool is_sound() const;
};

/// As complex numbers, a pin is at origin + scale · its place in the proportions, and the pen is at
/// origin + scale · anchor + pen · axis. So the pen's place is linear in these three.
struct Linkage {
    Proportions proportions;
    Vec2 origin;
    Vec2 scale;
    Vec2 pen;
    /// 1 if the crank turns counter-clockwise, or -1.
    double direction = 1;
};

inline constexpr size_t lane_count = 8;

template <class T>
using Lanes = std::array<T, lane_count>;

template <class T>
struct Spots {
    Lanes<T> x;
    Lanes<T> y;

    Vec2 operator[](size_t lane) const { return {x[lane], y[lane]}; }
    void set(size_t lane, Vec2 place) {
        x[lane] = static_cast<T>(place.x);
        y[lane] = static_cast<T>(place.y);
    }
};

template <class T>
struct Postures {
    /// Those that the topology lacks are left as they were.
    std::array<Spots<T>, pin_count - 1> pins;
    /// The direction of the pen's body.
    Spots<T> axis;
    /// Of the transmission angles. Beyond ±1 the machine does not assemble, and its pins are only near their places.
    std::array<Lanes<T>, 2> cosines;

    Spots<T>& operator[](Pin pin) { return pins[static_cast<size_t>(pin)]; }
    const Spots<T>& operator[](Pin pin) const { return pins[static_cast<size_t>(pin)]; }
};

/// `crank` has the crank's directions. For float and double.
template <class T>
void find_postures(const Proportions& proportions, const Spots<T>& crank, Postures<T>& out);

/// How many of the cosines are set.
size_t transmission_count(const Topology& topology);

inline Vec2 place_of(const Linkage& linkage, const Postures<double>& postures, size_t lane, Pin pin) {
    const bool is_pen = pin == Pin::pen;
    const Vec2 place =
        linkage.origin + turned(postures[is_pen ? linkage.proportions.topology->anchor : pin][lane], linkage.scale);
    return is_pen ? place + turned(postures.axis[lane], linkage.pen) : place;
}

using PinPlaces = std::array<Vec2, pin_count>;

/// When the crank has gone `turn` in its own direction.
PinPlaces places_at(const Linkage& linkage, double turn);

/// The other four-bar that draws the same curve with the same timing.
Linkage cognate_of(const Linkage& four_bar);

} // namespace mw
