#include "model/solver/drive.h"

namespace mw {
namespace {

/// In strides a second: about 95,000 rpm.
constexpr double fastest = 1e4;

} // namespace

double Drive::travel(double from, double duration, Notices& notices) const {
    if (from < waits_until)
        return from + duration > waits_until ? travel(waits_until, from + duration - waits_until, notices) : 0;
    const Integral integral = profile->travel(from, duration);
    if (!integral.is_sure)
        report(notices, {Notice::Kind::hasty_formula, {id}});
    const double wanted = sense * finite_or_zero(integral.value, id, notices);
    const double most = fastest * stride * duration;
    if (std::abs(wanted) > most + 1e-9 * stride)
        report(notices, {Notice::Kind::speed_capped, {id}});
    return wanted * blocked > 0 ? 0 : std::clamp(wanted, -most, most);
}

double Drive::speed(double t) const {
    if (t < waits_until)
        return 0;
    const double wanted = sense * profile->speed(t);
    return !std::isfinite(wanted) || wanted * blocked > 0 ? 0 : std::clamp(wanted, -fastest * stride, fastest * stride);
}

double Drive::acceleration(double t) const {
    if (t < waits_until)
        return 0;
    const double wanted = sense * profile->speed(t);
    const bool follows_profile = wanted == 0 ? blocked == 0 : speed(t) == wanted;
    const double change = follows_profile ? sense * profile->acceleration(t) : 0;
    return std::isfinite(change) ? change : 0;
}

double Drive::tempo() const {
    double speed_peak = 0;
    double acceleration_peak = 0;
    for (int i = 0; i < 32 && enabled; ++i) {
        const double t = std::fmod(i * 1.236068, 2); // the golden ratio, which no round period fits into
        speed_peak = std::max(speed_peak, std::abs(speed(t)));
        acceleration_peak = std::max(acceleration_peak, std::abs(acceleration(t)));
    }
    return speed_peak > 0 ? std::max(speed_peak / stride, acceleration_peak / speed_peak) : 0;
}

} // namespace mw
