// A place on a part that can be held, and the soft pull that drags it under the hard constraints.
#pragma once

#include "model/solver/system.h"

#include <array>
#include <functional>
#include <optional>

namespace mw {

struct Handle {
    /// The place is a + at.x * d + at.y * perp(d) with d = b - a. On a joint, a and b are the same.
    Point a;
    Point b;
    Vec2 at;
    /// On a rotor of this radius, d is instead the unit vector at its angle.
    std::optional<Slot> arc;
    double radius = 1;

    Vec2 position(const Vector& q) const;
    /// The gradients of the position's x and y.
    std::array<Vector, 2> gradients(const Vector& q) const;
};

/// How a handle gives way to a push, at the system's last factorisation.
class Mobility {
public:
    Mobility(System& system, const Handle& handle);

    /// The handle's share of a motion of the whole system.
    Vec2 velocity(const Vector& v) const;
    /// The sum of its responses to unit pushes in x and y.
    double ease() const { return along_x_.x + along_y_.y; }
    /// The least motion that moves the handle by `change`, held back by `softness` in directions where it hardly gives.
    Vector motion(Vec2 change, double softness) const;

private:
    std::array<Vector, 2> gradients_;
    std::array<Vector, 2> responses_;
    Vec2 along_x_;
    Vec2 along_y_;
};

/// Brings the handle as near to `target` as continuous motion can, with every active row and limit kept.
/// `after_step` runs after each small step.
void pull(System& system, const Handle& handle, Vec2 target, const std::function<void()>& after_step);

} // namespace mw
