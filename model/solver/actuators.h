// What acts on a compiled mechanism from outside: drivers, which move the target of a row, and loads, which push.
#pragma once

#include "model/solver/notice.h"
#include "model/solver/rows.h"
#include "model/solver/speed_profile.h"

namespace mw {

struct Drive {
    Id id;
    /// Among the system's sums.
    size_t row = 0;
    /// The row's change per unit of the driver's travel.
    double lever = 1;
    /// The travel that counts as large: a radian, or the mechanism's size.
    double stride = 1;
    SpeedProfile profile;
    AtLimit at_limit = AtLimit::reverse;
    bool enabled = true;
    /// The speed that a script has set.
    std::optional<double> commanded;

    /// -1 after an odd number of reversals.
    double sense = 1;
    /// The sign of the travel that a limit has stopped, or 0.
    double blocked = 0;
    /// In strides. A driver that meets limits with no room between them is jammed.
    double since_limit = infinity;

    double travel(double from, double duration, Notices& notices) const;
    double speed(double t) const;
};

struct Load {
    Id id;
    /// The joints that bear it, and each one's share.
    std::vector<std::pair<Point, double>> shares;
    Vec2 constant;
    std::optional<Formula> x;
    std::optional<Formula> y;

    explicit Load(const Object& force);
    /// Components without a finite value count as zero.
    Vec2 at(double t, Notices& notices) const;
};

} // namespace mw
