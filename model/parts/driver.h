// A driver: it turns a body (rad/s), or moves a part that slides along its rail (m/s).
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

enum class Profile { constant, sine, ramp, square, formula };
enum class AtLimit { reverse, stop };

struct Driver {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::accessory;
    static Definition<Driver> definition();

    RefTo<Trait::body | Trait::slides> target;
    /// Nothing means the ground.
    BodyRef relative_to;
    Profile profile = Profile::constant;
    double speed = pi / 2;
    double amplitude = 0;
    double frequency = 0.5;
    double phase = 0;
    double acceleration = 0;
    std::string formula;
    AtLimit at_limit = AtLimit::reverse;
    bool enabled = true;

    bool operator==(const Driver&) const = default;
};

/// Whether it moves its part along a rail.
bool is_linear(const Surroundings& scene, const Driver& driver);
/// Its part's angle from what it is relative to, or its part's travel.
double driver_position(const Surroundings& scene, const Driver& driver);

} // namespace mw
