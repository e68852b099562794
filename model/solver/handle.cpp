#include "model/solver/handle.h"

#include "model/solver/projection.h"

#include <numeric>

namespace mw {

Vec2 Handle::position(const Vector& q) const {
    return a.in(q) + turned(at, arc ? polar(1, q[*arc] / radius) : b.in(q)-a.in(q));
}

std::array<Vector, 2> Handle::gradients(const Vector& q) const {
    std::array<Vector, 2> result{Vector(q.size()), Vector(q.size())};
    for (size_t i = 0; i < 2; ++i) {
        const Vec2 axis = i == 0 ? Vec2{1, 0} : Vec2{0, 1};
        a.add(result[i], axis);
        if (arc) {
            result[i][*arc] = dot(axis, perp(position(q) - a.in(q))) / radius;
        } else {
            const Vec2 share = turned({at.x, -at.y}, axis);
            a.add(result[i], -share);
            b.add(result[i], share);
        }
    }
    return result;
}

Mobility::Mobility(System& system, const Handle& handle)
    : gradients_(handle.gradients(system.q)), responses_{system.response(gradients_[0]),
                                                         system.response(gradients_[1])},
      along_x_(velocity(responses_[0])), along_y_(velocity(responses_[1])) {}

Vec2 Mobility::velocity(const Vector& v) const {
    return {std::inner_product(v.begin(), v.end(), gradients_[0].begin(), 0.0),
            std::inner_product(v.begin(), v.end(), gradients_[1].begin(), 0.0)};
}

Vector Mobility::motion(Vec2 change, double softness) const {
    const Vec2 x = along_x_ + Vec2{softness, 0};
    const Vec2 y = along_y_ + Vec2{0, softness};
    Vector result(responses_[0].size());
    if (!(cross(x, y) > 0))
        return result;
    const Vec2 push = Vec2{cross(change, y), cross(x, change)} / cross(x, y);
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = responses_[0][i] * push.x + responses_[1][i] * push.y;
    return result;
}

void pull(System& system, const Handle& handle, Vec2 target, const std::function<void()>& after_step) {
    constexpr auto metric = System::Metric::uniform;
    constexpr double longest_turn = 0.1;
    constexpr double hop = 1e-3;
    SingularityWatch watch;
    double caution = 1;
    double allowed_turn = 4 * hop;
    double last_turn = 0;
    Vec2 last_heading;
    // A stop that one step meets is kept for the next, so that the other parts slide on while it holds.
    bool against_stop = false;
    system.release_limits();
    for (int step = 0; step < 400 && caution < 1e9; ++step) {
        const Vec2 gap = target - handle.position(system.q);
        if (norm(gap) <= system.tight())
            break;
        system.linearise(metric);
        if (against_stop)
            watch.forget();
        else if (const double steps = watch.steps_left(system.pivots(), SingularityWatch::Sign::determinant);
                 last_turn > 0)
            allowed_turn = std::min(allowed_turn, std::max(0.5 * steps * last_turn, hop));

        // The gap over the size is about the curvature that the linear model leaves out.
        const Mobility mobility(system, handle);
        const Vector motion = mobility.motion(gap, caution * norm(gap) / system.size() + 1e-9);
        const double turn =
            std::max(system.turn_of(motion), handle.arc ? std::abs(motion[*handle.arc]) / handle.radius : 0);
        const double share = turn > allowed_turn ? allowed_turn / turn : 1;
        const Vector start = system.q;
        for (size_t i = 0; i < motion.size(); ++i)
            system.q[i] += share * motion[i];
        const Vector predicted = system.q;
        const double stride = largest_change(start, predicted);

        const bool followed = project(system, metric) &&
                              (largest_change(predicted, system.q) <= 0.25 * stride + system.acceptable() ||
                               (system.passes_corner(start) && largest_change(start, system.q) < 0.01 * system.size()));
        const bool meets_stop = followed && system.press_limits();
        const bool kept = followed && (!meets_stop || (project(system, metric) && enforce_limits(system, metric)));
        if (kept)
            system.correct(); // or steps would come closer by using up the tolerance
        const bool closer = kept && distance(handle.position(system.q), target) < norm(gap);
        if (closer) {
            system.accept();
            after_step();
            const bool overshot =
                dot(mobility.velocity(motion), std::exchange(last_heading, mobility.velocity(motion))) < 0;
            caution = overshot ? 2 * caution : std::max(caution / 2, 1e-3);
            allowed_turn = std::min(2 * allowed_turn, longest_turn);
        } else {
            system.q = start;
            caution *= 4;
            if (share < 1)
                allowed_turn /= 2;
        }
        last_turn = closer ? share * turn : 0;
        if (stride <= system.tight() && !against_stop)
            break;
        against_stop = meets_stop && kept;
        if (!against_stop)
            system.release_limits();
    }
    system.release_limits();
}

} // namespace mw
