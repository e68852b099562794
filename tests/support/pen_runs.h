// Curves to ask machines for, and what a machine's pen really does, found only by playing its scene.
#pragma once

#include "model/sim/simulation.h"
#include "model/synthesis/goal.h"

namespace mw::test {

/// `curve` at even steps of its parameter, from 0 to under 2π, with that as each point's angle.
inline Goal goal_along(int count, const std::function<Vec2(double)>& curve) {
    Goal goal;
    for (int i = 0; i < count; ++i)
        goal.points.push_back({curve(2 * pi * i / count), 2 * pi * i / count});
    return goal;
}

/// Its crank is 1 long.
struct CouplerCurve {
    double ground = 3;
    double coupler = 3.2;
    double rocker = 2.4;
    /// From the crank pin, along the coupler and across it.
    Vec2 pen{1.5, 1.8};
    double branch = 1;
    Frame place{{0.3, -0.1}, 0.7, 0.02};

    Vec2 operator()(double crank) const {
        const Vec2 pin = polar(1, crank);
        const Vec2 diagonal = Vec2{ground, 0} - pin;
        const double length = norm(diagonal);
        const double opening =
            std::acos((length * length + coupler * coupler - rocker * rocker) / (2 * length * coupler));
        return place.to_world(pin + rotated(pen, angle_of(diagonal) + branch * opening));
    }
};

/// The pen's loop in the first second, which must be one turn.
class PenRun {
public:
    explicit PenRun(const Scene& scene, int steps = 600) {
        const JointRef pen = scene.find_named("Pen")->id;
        Simulation simulation(scene);
        for (int step = 0; step < steps; ++step)
            simulation.sample(1.0 * step / steps,
                              [&](const Simulation& now) { places_.push_back(now.shown().position(pen)); });
    }

    /// By the parabola through the nearest three steps.
    Vec2 at(double time) const {
        const auto count = static_cast<long>(places_.size());
        const double steps = time * static_cast<double>(count);
        const long nearest = std::lround(steps);
        const double s = steps - static_cast<double>(nearest);
        const auto step = [&](long offset) { return places_[((nearest + offset) % count + count) % count]; };
        return step(-1) * (s * (s - 1) / 2) + step(0) * (1 - s * s) + step(1) * (s * (s + 1) / 2);
    }

    /// The least distances from the points at moments that follow in order, in one turn from just before the start.
    std::vector<double> misses_in_order(const Goal& goal) const {
        const size_t count = places_.size() + 1;
        const double step = 1.0 / static_cast<double>(places_.size());
        // The cheapest way to pass the points so far by each step, and the distances on that way.
        std::vector<std::pair<double, std::vector<double>>> best(count);
        for (const Waypoint& point : goal.points) {
            for (size_t i = 0; i < count; ++i) {
                const double miss = nearest_about(point.position, static_cast<double>(i) * step, step / 2);
                best[i].first += miss * miss;
                if (i > 0 && best[i - 1].first < best[i].first)
                    best[i] = best[i - 1];
                else
                    best[i].second.push_back(miss);
            }
        }
        return best.back().second;
    }

private:
    double nearest_about(Vec2 point, double middle, double reach) const {
        double time = middle;
        for (int pass = 0; pass < 2; ++pass) {
            const Vec2 velocity = (at(time + 1e-7) - at(time)) / 1e-7;
            time += dot(point - at(time), velocity) / (dot(velocity, velocity) + 1e-300);
            time = std::clamp(time, middle - reach, middle + reach);
            if (std::abs(time - middle) > 0.999 * reach)
                break;
        }
        return distance(point, at(time));
    }

    std::vector<Vec2> places_;
};

inline double sum_of_squares(std::span<const double> values) {
    double sum = 0;
    for (const double value : values)
        sum += value * value;
    return sum;
}

} // namespace mw::test
