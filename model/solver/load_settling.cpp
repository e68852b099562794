#include "model/solver/load_settling.h"

#include "model/solver/projection.h"

#include <utility>

namespace mw {
namespace {

/// Over all the loads, each of which may upset the others.
constexpr int settling_rounds = 4;
constexpr int settling_halvings = 40;
/// The share of its misfit that a load may take back by its own effect, and that a secant may leave, to count as
/// smooth.
constexpr double steepest_smooth = 0.25;
constexpr double secant_slack = 0.02;

/// `misfit` is 1 at 0. Nothing if it is not nearly straight and level enough.
std::optional<double> share_by_secant(const std::function<double(double)>& misfit) {
    const double left = misfit(1);
    const double share = 1 / (1 - left);
    return std::abs(left) < steepest_smooth && std::abs(misfit(share)) < secant_slack ? std::optional(share)
                                                                                      : std::nullopt;
}

double share_by_halving(const std::function<double(double)>& misfit) {
    if (misfit(1) >= 0)
        return 1;
    double low = 0;
    double high = 1;
    for (int i = 0; i < settling_halvings; ++i)
        (misfit((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    return (low + high) / 2;
}

bool settle_loads(const Push& push, bool at_end, LoadValues& values, Vector& v) {
    const Vector none(v.size());
    Vector felt = none;
    Notices ignored; // they were reported for the values at the start
    bool has_changed = true;
    for (int round = 0; round < settling_rounds && std::exchange(has_changed, false); ++round) {
        for (size_t i = 0; i < values.size(); ++i) {
            const Load& load = *push.applied.loads[i];
            if (!load.depends_on_speed())
                continue;
            const auto value_after = [&](const Vector& change, double share) {
                for (size_t slot = 0; slot < v.size(); ++slot) {
                    const double end = v[slot] + share * change[slot];
                    felt[slot] = at_end ? end : (push.start.v[slot] + end) / 2;
                }
                return load.value(push.start.moving_at(felt), ignored);
            };
            const Vec2 gap = value_after(none, 0) - values[i];
            if (norm(gap) <= 1e-10 * norm(values[i]))
                continue;
            Vector forces = none;
            load.for_each_force(push.start.q, gap, [&](Id, Slot slot, double force) { forces[slot] += force; });
            const Vector change = push.effect_of(forces);
            if (!at_end && largest_change(none, change) <= 1e-13 * largest_change(none, v))
                continue; // rounding error would look like a jump
            const auto misfit = [&](double share) {
                return dot(value_after(change, share) - values[i], gap) / dot(gap, gap) - share;
            };
            const std::optional<double> share = at_end ? share_by_halving(misfit) : share_by_secant(misfit);
            if (!share)
                return false;
            values[i] += gap * *share;
            for (size_t slot = 0; slot < v.size(); ++slot)
                v[slot] += *share * change[slot];
            has_changed = true;
        }
    }
    return true;
}

} // namespace

bool settle_at_middle(const Push& push, LoadValues& values, Vector& v) {
    return settle_loads(push, false, values, v);
}

void settle_at_end(const Push& push, LoadValues& values, Vector& v) {
    settle_loads(push, true, values, v);
}

} // namespace mw
