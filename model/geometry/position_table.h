// A motion that is given as a table of positions at times.
#pragma once

#include "model/geometry/motion_law.h"

namespace mw {

struct TimedPosition {
    double time = 0;
    double position = 0;

    bool operator==(const TimedPosition&) const = default;
};

/// It goes through every row, and between two rows never beyond either.
class PositionTable {
public:
    /// Steady from row to row, or along cubics with no jump in speed.
    enum class Blend { straight, smooth };

    /// Needs at least two rows, with rising times from 0. `lap` is the travel after which a position is the same again,
    /// or 0 if there is none.
    PositionTable(std::vector<TimedPosition> rows, Blend blend, double lap);

    /// It does if it ends where it starts. If not, it stays at its last position.
    bool repeats() const { return repeats_; }
    Lift at(double time) const;

private:
    std::vector<TimedPosition> rows_;
    bool repeats_ = false;
    /// At each row. There are none if it goes straight.
    std::vector<double> speeds_;
};

} // namespace mw
