// A drive moves the target of one row as time goes by.
#pragma once

#include "model/core/plane.h"
#include "model/solver/notice.h"
#include "model/solver/speed_profile.h"

#include <optional>

namespace mw {

struct Drive {
    Id id;
    /// Among the system's sums.
    size_t row = 0;
    /// The row's change per unit of the driver's travel.
    double lever = 1;
    /// The travel that counts as large: a radian, or the mechanism's size.
    double stride = 1;
    std::shared_ptr<const SpeedProfile> profile;
    /// At a limit it turns back. If not, it stops there.
    bool reverses = true;
    bool enabled = true;
    /// The speed that a script has set.
    std::optional<double> commanded;

    /// -1 after an odd number of reversals.
    double sense = 1;
    /// The sign of the travel that a limit has stopped, or 0.
    double blocked = 0;
    /// In strides. A driver that meets limits with no room between them is jammed.
    double since_limit = infinity;
    /// Until then it stands still; see SpeedProfile::resumes_at.
    double waits_until = 0;

    /// The same drive, switched on at a steady speed and with no past.
    Drive at_steady_speed(double speed) const { return {id, row, lever, stride, steady_speed(speed), reverses}; }

    double travel(double from, double duration, Notices& notices) const;
    double speed(double t) const;
    double acceleration(double t) const;
    /// Its peak speed in strides a second, or the angular frequency of that speed if that is more, as its first two
    /// seconds show them.
    double tempo() const;
};

} // namespace mw
