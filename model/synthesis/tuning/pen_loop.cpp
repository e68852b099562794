#include "model/synthesis/tuning/pen_loop.h"

namespace mw {

PenLoop::PenLoop(std::vector<Vec2> track, const Course& course, int sense)
    : track_(std::move(track)), goes_back_(course.kind != Course::Kind::cycle), sense_(sense),
      step_(sense * course.step()) {
    track_.resize(course.steps + 1);
    if (sense < 0)
        std::ranges::reverse(track_);
}

Vec2 PenLoop::at(double phase) const {
    const auto count = static_cast<long>(steps());
    phase -= period() * std::floor(phase / period());
    if (goes_back_)
        phase = std::min(phase, period() - phase);
    long first = static_cast<long>(phase) - 2;
    if (goes_back_)
        first = std::clamp(first, 0L, count - 5);

    // Lagrange's polynomial through the six nearest steps.
    const double t = phase - static_cast<double>(first);
    const double low = t * (t - 1);
    const double middle = (t - 2) * (t - 3);
    const double high = (t - 4) * (t - 5);
    const std::array weights{(t - 1) * middle * high / -120, t * middle * high / 24,
                             low * (t - 3) * high / -12,     low * (t - 2) * high / 12,
                             low * middle * (t - 5) / -24,   low * middle * (t - 4) / 120};
    Vec2 sum;
    for (const double weight : weights) {
        const long step = first++;
        sum += track_[step < 0 ? step + count : step > count ? step - count : step] * weight;
    }
    return sum;
}

PenLoop::Local PenLoop::around(double phase) const {
    constexpr double reach = 1e-3;
    const Vec2 before = at(phase - reach);
    const Vec2 here = at(phase);
    const Vec2 after = at(phase + reach);
    return {here, (after - before) / (2 * reach), (before + after - here * 2) / (reach * reach)};
}

std::vector<Vec2> PenLoop::sampled(size_t count) const {
    std::vector<Vec2> points(count);
    for (size_t i = 0; i < count; ++i)
        points[i] = at(period() * static_cast<double>(i) / static_cast<double>(count));
    return points;
}

} // namespace mw
