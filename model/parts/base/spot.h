// A point that goes with a part without being one of its joints, and how it moves.
#pragma once

#include "model/parts/base/quantities.h"

namespace mw {

/// In the frame of its part, or in the world's if it has none.
struct Spot {
    PlacedRef part;
    Vec2 offset;

    bool operator==(const Spot&) const = default;
};

Vec2 place_of(const Surroundings& scene, const Spot& spot);
/// The spot of `part` that is now at `at`.
Spot spot_on(const Surroundings& scene, Id part, Vec2 at);

/// A vector and its first two derivatives in time.
struct MovingVector {
    Vec2 now;
    Vec2 rate;
    Vec2 second_rate;

    MovingVector operator-(const MovingVector& other) const {
        return {now - other.now, rate - other.rate, second_rate - other.second_rate};
    }
    /// These give the value and its rates. Where the vector is zero they have no rates, and give 0.
    Reading length() const;
    Reading direction() const;
    /// Its part along an axis whose angle is the value of `turning`.
    Reading along(const Reading& turning) const;
};

/// Works out the motion of a spot from the readings of other parts. It keeps nothing of the scene.
class SpotTracker {
public:
    /// Appends the parts that it needs to `sources`.
    SpotTracker(const Surroundings& scene, const Spot& spot, std::vector<Id>& sources);
    /// `readings` are those of all the sources.
    MovingVector operator()(SourceReadings readings) const;

private:
    enum class Carrier { ground, joint, wheel, line };

    Carrier carrier_ = Carrier::ground;
    Vec2 offset_;
    /// Its sources are the joint that is its origin, and then the wheel or the two joints that it turns with.
    size_t first_;
};

} // namespace mw
