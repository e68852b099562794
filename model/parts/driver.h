// A driver: it turns a body (rad/s), moves a part that slides along its rail, or extends a cylinder (m/s).
#pragma once

#include "model/core/property.h"
#include "model/geometry/position_table.h"
#include "model/parts/base/surroundings.h"

namespace mw {

/// The first five give a speed, and the next two a position. A motor gives a torque, and leaves the motion free.
enum class Profile { constant, sine, ramp, square, formula, program, table, motor };
enum class AtLimit { reverse, stop };

struct Driver {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::accessory;
    static Definition<Driver> definition();

    RefTo<Trait::body | Trait::slides | Trait::extends> target;
    /// Nothing means the ground.
    BodyRef relative_to;
    Profile profile = Profile::constant;
    /// For a motor, its speed with no load.
    double speed = pi / 2;
    double amplitude = 0;
    double frequency = 0.5;
    double phase = 0;
    double acceleration = 0;
    std::string formula;
    AtLimit at_limit = AtLimit::reverse;
    bool enabled = true;
    /// Their spans are times. Their levels, like the table's positions, are as `driver_position` gives them.
    std::vector<MotionSegment> segments;
    std::vector<TimedPosition> positions;
    bool smooth = true;
    /// The size of a motor's torque or force at rest.
    double stall = 0;

    bool operator==(const Driver&) const = default;
    bool goes_by_position() const { return profile == Profile::program || profile == Profile::table; }
};

inline constexpr size_t most_positions = 10'000;

/// Whether it moves its part along a line.
bool is_linear(const Surroundings& scene, const Driver& driver);
/// Its part's angle from what it is relative to, its part's travel, or its cylinder's length.
double driver_position(const Surroundings& scene, const Driver& driver);
/// The positions that a cylinder's stroke or a slider's stops leave it.
std::optional<Range> driver_stops(const Surroundings& scene, const Driver& driver);
/// For one that goes by position: where it is at each time.
std::function<Lift(double)> schedule_of(const Surroundings& scene, const Driver& driver);

} // namespace mw
