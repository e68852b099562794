#include "model/solver/speed_profile.h"

#include "model/core/plane.h"

namespace mw {
namespace {

class SteadySpeed final : public SpeedProfile {
public:
    explicit SteadySpeed(double speed) : speed_(speed) {}

    double speed(double /*t*/) const override { return speed_; }
    double acceleration(double /*t*/) const override { return 0; }
    Integral travel(double /*from*/, double duration) const override { return {speed_ * duration}; }
    bool is_steady() const override { return true; }

private:
    double speed_;
};

class RampSpeed final : public SpeedProfile {
public:
    RampSpeed(double start, double acceleration) : start_(start), acceleration_(acceleration) {}

    double speed(double t) const override { return start_ + acceleration_ * t; }
    double acceleration(double /*t*/) const override { return acceleration_; }
    Integral travel(double from, double duration) const override { return {speed(from + duration / 2) * duration}; }

private:
    double start_;
    double acceleration_;
};

class SineSpeed final : public SpeedProfile {
public:
    SineSpeed(SpeedWave wave, double phase) : wave_(wave), phase_(phase) {}

    double speed(double t) const override {
        return wave_.mean + wave_.amplitude * std::sin(2 * pi * (wave_.frequency * t) + phase_);
    }
    double acceleration(double t) const override {
        const double rate = 2 * pi * wave_.frequency;
        return wave_.amplitude * rate * std::cos(rate * t + phase_);
    }
    /// The mean of a sine over a phase of ±x is its middle value times sin(x) / x.
    Integral travel(double from, double duration) const override {
        const double middle = speed(from + duration / 2);
        if (wave_.frequency * duration == 0)
            return {middle * duration};
        const double half_phase = pi * wave_.frequency * duration;
        return {(wave_.mean + (middle - wave_.mean) * std::sin(half_phase) / half_phase) * duration};
    }

private:
    SpeedWave wave_;
    double phase_;
};

class SquareSpeed final : public SpeedProfile {
public:
    explicit SquareSpeed(SpeedWave wave) : wave_(wave) {}

    double speed(double t) const override {
        const double cycles = wave_.frequency * t;
        return wave_.mean + (cycles - std::floor(cycles) < 0.5 ? wave_.amplitude : -wave_.amplitude);
    }
    double acceleration(double /*t*/) const override { return 0; }
    Integral travel(double from, double duration) const override {
        if (wave_.frequency == 0)
            return {speed(from + duration / 2) * duration};
        const double swing = triangle(wave_.frequency * (from + duration)) - triangle(wave_.frequency * from);
        return {wave_.mean * duration + wave_.amplitude * swing / wave_.frequency};
    }

private:
    /// The integral of sign(sin(2π x)) from 0 to x.
    static double triangle(double x) { return std::abs(x - std::round(x)); }

    SpeedWave wave_;
};

class FormulaSpeed final : public SpeedProfile {
public:
    explicit FormulaSpeed(Formula formula) : formula_(std::move(formula)) {}

    double speed(double t) const override { return formula_(t); }
    double acceleration(double t) const override { return formula_.derivative(t); }
    Integral travel(double from, double duration) const override { return formula_.integral(from, from + duration); }

private:
    Formula formula_;
};

} // namespace

std::shared_ptr<const SpeedProfile> steady_speed(double speed) {
    return std::make_shared<SteadySpeed>(speed);
}

std::shared_ptr<const SpeedProfile> ramp_speed(double start, double acceleration) {
    return std::make_shared<RampSpeed>(start, acceleration);
}

std::shared_ptr<const SpeedProfile> sine_speed(SpeedWave wave, double phase) {
    return std::make_shared<SineSpeed>(wave, phase);
}

std::shared_ptr<const SpeedProfile> square_speed(SpeedWave wave) {
    return std::make_shared<SquareSpeed>(wave);
}

std::shared_ptr<const SpeedProfile> formula_speed(Formula formula) {
    return std::make_shared<FormulaSpeed>(std::move(formula));
}

} // namespace mw
