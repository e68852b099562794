#include "model/analysis/statistics.h"

namespace mw {
namespace {

/// The vertex of the parabola through a peak and the samples beside it, where the curve is smooth there.
Sweep::Point polished_peak(Sweep::Point peak, const Column& column, const Sweep& sweep) {
    const auto steps = std::ssize(sweep.samples) - 1;
    const auto at = static_cast<std::ptrdiff_t>(std::llround(peak.time / sweep.step()));
    if (!sweep.is_cycle && (at < 2 || at + 2 > steps))
        return peak;
    const auto value = [&](std::ptrdiff_t offset) {
        const std::ptrdiff_t i = sweep.is_cycle ? (at + offset + 2 * steps) % steps : at + offset;
        return column.of(sweep.samples[static_cast<size_t>(i)]);
    };
    const auto bend = [&](std::ptrdiff_t offset) { return value(offset - 1) - 2 * value(offset) + value(offset + 1); };
    const double shift = (value(-1) - value(1)) / (2 * bend(0));
    const double top = value(0) - bend(0) * shift * shift / 2;
    const bool is_smooth = std::abs(bend(-1) / bend(0) - 1) < 0.25 && std::abs(bend(1) / bend(0) - 1) < 0.25;
    if (!is_smooth || std::abs(shift) > 1 || (top - peak.value) * bend(0) > 0)
        return peak;
    const double time = (static_cast<double>(at) + shift) * sweep.step();
    return {time - sweep.duration * std::floor(time / sweep.duration + 1e-9), top};
}

} // namespace

Statistics statistics_of(const Column& column, const Sweep& sweep) {
    const std::vector<Sweep::Point> points = sweep.series(column.of);
    Statistics found;
    double area = 0;
    double span = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        if (points[i].value < found.least.value)
            found.least = points[i];
        if (points[i].value > found.most.value)
            found.most = points[i];
        if (i == 0 || !std::isfinite(points[i - 1].value + points[i].value))
            continue;
        span += points[i].time - points[i - 1].time;
        area += (points[i].time - points[i - 1].time) * (points[i - 1].value + points[i].value) / 2;
    }
    if (span == 0)
        return found;
    return {polished_peak(found.least, column, sweep), polished_peak(found.most, column, sweep), area / span};
}

} // namespace mw
