#include "model/solver/speed_profile.h"

namespace mw {
namespace {

/// The integral of sign(sin(2π x)) from 0 to x: a triangle wave.
double square_integral(double x) {
    return std::abs(x - std::round(x));
}

} // namespace

SpeedProfile::SpeedProfile(const Driver& driver) : driver_(driver) {
    if (driver.profile == Profile::formula)
        formula_.emplace(driver.formula.empty() ? "0" : driver.formula);
}

double SpeedProfile::speed(double t) const {
    const double cycles = driver_.frequency * t;
    switch (driver_.profile) {
    case Profile::constant:
        break;
    case Profile::sine:
        return driver_.speed + driver_.amplitude * std::sin(2 * pi * cycles + driver_.phase);
    case Profile::ramp:
        return driver_.speed + driver_.acceleration * t;
    case Profile::square:
        return driver_.speed + (cycles - std::floor(cycles) < 0.5 ? driver_.amplitude : -driver_.amplitude);
    case Profile::formula:
        return (*formula_)(t);
    }
    return driver_.speed;
}

double SpeedProfile::acceleration(double t) const {
    const double rate = 2 * pi * driver_.frequency;
    if (driver_.profile == Profile::sine)
        return driver_.amplitude * rate * std::cos(rate * t + driver_.phase);
    if (driver_.profile == Profile::formula)
        return formula_->derivative(t);
    return driver_.profile == Profile::ramp ? driver_.acceleration : 0;
}

double SpeedProfile::travel(double from, double duration) const {
    const double frequency = driver_.frequency;
    const double middle = speed(from + duration / 2);
    if (driver_.profile == Profile::formula)
        return formula_->integral(from, from + duration);
    if (driver_.profile == Profile::sine && frequency * duration != 0) {
        const double half_phase = pi * frequency * duration;
        return (driver_.speed + (middle - driver_.speed) * std::sin(half_phase) / half_phase) * duration;
    }
    if (driver_.profile == Profile::square && frequency != 0) {
        const double swing = square_integral(frequency * (from + duration)) - square_integral(frequency * from);
        return driver_.speed * duration + driver_.amplitude * swing / frequency;
    }
    return middle * duration;
}

} // namespace mw
