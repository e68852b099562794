#include "model/geometry/motion_law.h"

#include "model/core/plane.h"

namespace mw {
namespace {

/// The acceleration grows to its peak as a quarter sine over the first eighth, stays there until `fade`, and falls as a
/// quarter cosine to nothing at the middle.
Lift blended_rise(double x, double peak, double fade) {
    constexpr double onset = 0.125;
    constexpr double quick = 4 * pi;
    const double early = std::min(x, onset);
    Lift lift{peak / quick * (early - std::sin(quick * early) / quick), peak / quick * (1 - std::cos(quick * early)),
              peak * std::sin(quick * early), peak * quick * std::cos(quick * early)};
    if (x <= onset)
        return lift;
    const double steady = std::min(x, fade) - onset;
    lift = {lift.level + (lift.velocity + peak * steady / 2) * steady, lift.velocity + peak * steady, peak, 0};
    if (x <= fade)
        return lift;
    const double rate = pi / (1 - 2 * fade);
    const Vec2 phase = polar(peak, rate * (x - fade));
    return {lift.level + lift.velocity * (x - fade) + (peak - phase.x) / (rate * rate), lift.velocity + phase.y / rate,
            phase.x, -rate * phase.y};
}

Lift first_half_of_rise(Law law, double x) {
    switch (law) {
    case Law::parabolic:
        return {2 * x * x, 4 * x, 4, 0};
    case Law::harmonic: {
        const Vec2 phase = polar(0.5, pi * x);
        return {0.5 - phase.x, pi * phase.y, pi * pi * phase.x, -pi * pi * pi * phase.y};
    }
    case Law::cycloidal: {
        const Vec2 phase = polar(1, 2 * pi * x);
        return {x - phase.y / (2 * pi), 1 - phase.x, 2 * pi * phase.y, 4 * pi * pi * phase.x};
    }
    case Law::polynomial_345:
        return {x * x * x * (10 + x * (6 * x - 15)), 30 * x * x * (1 - x) * (1 - x), 60 * x * (1 - x) * (1 - 2 * x),
                60 + 360 * x * (x - 1)};
    // Each peak is the one that brings the level to a half at the middle.
    case Law::modified_sine:
        return blended_rise(x, 4 * pi * pi / (pi + 4), 0.125);
    case Law::modified_trapezoid:
        return blended_rise(x, 8 * pi / (pi + 2), 0.375);
    case Law::constant_velocity:
        break;
    }
    return {x, 1, 0, 0};
}

} // namespace

Lift unit_rise(Law law, double share) {
    if (share < 0.5)
        return first_half_of_rise(law, share);
    const Lift mirrored = first_half_of_rise(law, 1 - share);
    return {1 - mirrored.level, mirrored.velocity, -mirrored.acceleration, mirrored.jerk};
}

MotionProgram::MotionProgram(std::vector<MotionSegment> segments)
    : segments_(std::move(segments)), starts_{0}, levels_{0} {
    for (const MotionSegment& segment : segments_)
        if (!segment.dwells)
            levels_[0] = segment.to;
    for (const MotionSegment& segment : segments_) {
        starts_.push_back(starts_.back() + segment.span);
        levels_.push_back(segment.dwells ? levels_.back() : segment.to);
    }
}

double MotionProgram::lowest() const {
    return std::ranges::min(levels_);
}

double MotionProgram::highest() const {
    return std::ranges::max(levels_);
}

Lift MotionProgram::at(double place) const {
    place -= period() * std::floor(place / period());
    const auto later = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, place);
    const auto segment = static_cast<size_t>(later - starts_.begin()) - 1;
    return within(segment, std::clamp((place - starts_[segment]) / segments_[segment].span, 0.0, 1.0));
}

Lift MotionProgram::within(size_t segment, double share) const {
    const double rise = levels_[segment + 1] - levels_[segment];
    if (rise == 0)
        return {levels_[segment]};
    const double span = segments_[segment].span;
    const Lift lift = unit_rise(segments_[segment].law, share);
    return {levels_[segment] + rise * lift.level, rise / span * lift.velocity, rise / (span * span) * lift.acceleration,
            rise / (span * span * span) * lift.jerk};
}

} // namespace mw
