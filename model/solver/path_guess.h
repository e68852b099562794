// Guesses where driven motion goes next, by extending the cubic through the two ends of the last step.
//
// The guess is off by the fourth power of the step, against the second for a straight line, which saves a
// factorisation and a correction or two in every step.
#pragma once

#include "model/solver/coordinates.h"

namespace mw {

class PathGuess {
public:
    bool empty() const { return acceleration_.empty(); }
    void forget() { acceleration_.clear(); }

    /// Leaves alone the coordinates that do not move.
    void learn(const Vector& q_before, const Vector& v_before, const Vector& q, const Vector& v, double step) {
        acceleration_.resize(q.size());
        jerk_.resize(q.size());
        const double rate = 1 / step;
        for (size_t i = 0; i < q.size(); ++i) {
            const double mean = v[i] == 0 && v_before[i] == 0 ? 0 : (q[i] - q_before[i]) * rate;
            acceleration_[i] = (2 * v_before[i] + 4 * v[i] - 6 * mean) * rate;
            jerk_[i] = (v_before[i] + v[i] - 2 * mean) * (6 * rate * rate);
        }
    }

    /// Adds what the path's bend contributes over the next step.
    void bend(Vector& q, Vector& v, double step) const {
        const double half_square = step * step / 2;
        const double sixth_cube = half_square * step / 3;
        for (size_t i = 0; i < acceleration_.size(); ++i) {
            q[i] += half_square * acceleration_[i] + sixth_cube * jerk_[i];
            v[i] += step * acceleration_[i] + half_square * jerk_[i];
        }
    }

private:
    Vector acceleration_;
    Vector jerk_;
};

} // namespace mw
