#include "model/geometry/least_squares.h"

#include <Eigen/Cholesky>

namespace mw {

std::vector<double> least_squares(const Residuals& residuals, std::vector<double> unknowns, int steps) {
    std::vector<double> values;
    const auto at = [&](const std::vector<double>& place) -> Eigen::VectorXd {
        values.clear();
        residuals(place, values);
        return Eigen::VectorXd::Map(values.data(), std::ssize(values));
    };
    const Eigen::Index count = std::ssize(unknowns);
    Eigen::VectorXd now = at(unknowns);
    Eigen::MatrixXd slopes(now.size(), count);
    double damping = 1e-3;
    for (int step = 0; step < steps; ++step) {
        constexpr double nudge = 1e-7;
        std::vector<double> next;
        for (Eigen::Index i = 0; i < count; ++i) {
            next = unknowns;
            next[static_cast<size_t>(i)] += nudge;
            slopes.col(i) = (at(next) - now) / nudge;
        }
        const Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
        const Eigen::VectorXd gradient = slopes.transpose().lazyProduct(now);
        const double before = now.squaredNorm();
        for (;; damping *= 5) {
            if (damping > 1e6)
                return unknowns;
            Eigen::MatrixXd damped = normal;
            damped.diagonal().array() += damping * normal.trace() / static_cast<double>(count);
            next = unknowns;
            Eigen::VectorXd::Map(next.data(), count) -= damped.ldlt().solve(gradient);
            if (Eigen::VectorXd there = at(next); there.squaredNorm() < before) {
                now = std::move(there);
                break;
            }
        }
        unknowns = std::move(next);
        if (damping < 1e-9 && now.squaredNorm() > (1 - 1e-6) * before)
            break;
        damping = std::max(damping / 10, 1e-15);
    }
    return unknowns;
}

} // namespace mw
