#include "model/geometry/position_table.h"

#include "model/core/plane.h"

namespace mw {
namespace {

/// The time and the travel from one row to the next.
Vec2 step_after(const std::vector<TimedPosition>& rows, size_t row) {
    return {rows[row + 1].time - rows[row].time, rows[row + 1].position - rows[row].position};
}

/// A weighted harmonic mean of the speeds of two steps. It is under three times either, so neither cubic overshoots.
double speed_between(Vec2 before, Vec2 after) {
    if (before.y * after.y <= 0)
        return 0;
    return 3 * (before.x + after.x) /
           ((before.x + 2 * after.x) * before.x / before.y + (2 * before.x + after.x) * after.x / after.y);
}

} // namespace

PositionTable::PositionTable(std::vector<TimedPosition> rows, Blend blend, double lap) : rows_(std::move(rows)) {
    const double gain = rows_.back().position - rows_.front().position;
    const auto [low, high] = std::ranges::minmax(rows_, {}, &TimedPosition::position);
    repeats_ = std::abs(lap > 0 ? std::remainder(gain, lap) : gain) <= 1e-9 * (high.position - low.position);
    if (blend == Blend::straight)
        return;
    speeds_.resize(rows_.size());
    for (size_t i = 1; i + 1 < rows_.size(); ++i)
        speeds_[i] = speed_between(step_after(rows_, i - 1), step_after(rows_, i));
    if (repeats_)
        speeds_.front() = speeds_.back() = speed_between(step_after(rows_, rows_.size() - 2), step_after(rows_, 0));
}

Lift PositionTable::at(double time) const {
    const TimedPosition last = rows_.back();
    if (!repeats_ && time >= last.time)
        return {last.position};
    const double laps = repeats_ ? std::floor(time / last.time) : 0;
    time -= laps * last.time;
    const auto later = std::ranges::upper_bound(rows_.begin() + 1, rows_.end() - 1, time, {}, &TimedPosition::time);
    const auto row = static_cast<size_t>(later - rows_.begin()) - 1;
    const auto [span, rise] = step_after(rows_, row);
    const double start = rows_[row].position + laps * (last.position - rows_.front().position);
    const double mean = rise / span;
    const double first = speeds_.empty() ? mean : speeds_[row];
    const double second = speeds_.empty() ? mean : speeds_[row + 1];
    const double square = (2 * (mean - first) + (mean - second)) / span;
    const double cube = ((first - mean) + (second - mean)) / (span * span);
    const double t = time - rows_[row].time;
    return {start + t * (first + t * (square + t * cube)), first + t * (2 * square + 3 * t * cube),
            2 * square + 6 * t * cube, 6 * cube};
}

} // namespace mw
