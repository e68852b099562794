// What acts on a compiled mechanism from outside: drivers, which move the target of a row, and all that pushes.
#pragma once

#include "model/solver/notice.h"
#include "model/solver/rows.h"
#include "model/solver/speed_profile.h"

namespace mw {

struct Drive {
    Id id;
    /// Among the system's sums.
    size_t row = 0;
    /// The row's change per unit of the driver's travel.
    double lever = 1;
    /// The travel that counts as large: a radian, or the mechanism's size.
    double stride = 1;
    SpeedProfile profile;
    AtLimit at_limit = AtLimit::reverse;
    bool enabled = true;
    /// The speed that a script has set.
    std::optional<double> commanded;

    /// -1 after an odd number of reversals.
    double sense = 1;
    /// The sign of the travel that a limit has stopped, or 0.
    double blocked = 0;
    /// In strides. A driver that meets limits with no room between them is jammed.
    double since_limit = infinity;

    double travel(double from, double duration, Notices& notices) const;
    double speed(double t) const;
    double acceleration(double t) const;
};

struct Load {
    Id id;
    Id target;
    /// The joints that bear it, and each one's share as a complex factor.
    std::vector<std::pair<Point, Vec2>> shares;
    Vec2 constant;
    std::optional<Formula> x;
    std::optional<Formula> y;

    explicit Load(const Object& force);
    /// Components without a finite value count as zero.
    Vec2 at(double t, Notices& notices) const;
};

struct Twist {
    Id id;
    Term angle;
    double constant = 0;
    std::optional<Formula> formula;

    double at(double t, Notices& notices) const;
};

struct Coil {
    Id id;
    Point a;
    Point b;
    Spring spring;

    Vec2 axis(const Vector& q) const { return unit(b.in(q)-a.in(q)); }
    double stretch(const Vector& q) const { return distance(a.in(q), b.in(q)) - spring.rest_length; }
    double stretch_rate(const Vector& q, const Vector& v) const { return dot(axis(q), b.in(v)-a.in(v)); }
    double tension(const Vector& q, const Vector& v) const {
        return spring.stiffness * stretch(q) + spring.damping * stretch_rate(q, v);
    }
};

/// All the forces on a mechanism but those of its constraints.
struct Applied {
    /// Gravity's acceleration, and its force, on each coordinate.
    Vector field;
    Vector weight;
    /// The scene's, which adds the force -damping * M v.
    double damping = 0;
    std::vector<Load> loads;
    std::vector<Twist> twists;
    std::vector<Coil> coils;

    /// Calls `visit(bearer, slot, force)` for the loads and twists.
    template <class Visit>
    void for_each_push(const Vector& q, double t, Notices& notices, const Visit& visit) const {
        for (const Load& load : loads) {
            const Vec2 force = load.at(t, notices);
            for (const auto& [point, share] : load.shares) {
                visit(load.target, point.x, turned(force, share).x);
                visit(load.target, point.x + 1, turned(force, share).y);
            }
        }
        for (const Twist& twist : twists)
            twist.angle.times(twist.at(t, notices)).for_each_slot(q, visit);
    }
    /// The same for the springs and their dampers.
    template <class Visit>
    void for_each_pull(const Vector& q, const Vector& v, const Visit& visit) const {
        for (const Coil& coil : coils) {
            const Vec2 pull = coil.axis(q) * coil.tension(q, v);
            for (const auto& [end, force] : {std::pair(coil.a, pull), {coil.b, -pull}}) {
                visit(coil.id, end.x, force.x);
                visit(coil.id, end.x + 1, force.y);
            }
        }
    }
    /// Sets `forces` to the sum of all but the scene's damping.
    void total(const Vector& q, const Vector& v, double t, Notices& notices, Vector& forces) const;
};

} // namespace mw
