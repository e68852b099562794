// All that pushes on a mechanism apart from its constraints. A kind of load or force element is a subclass in a file of
// its own in terms/. Neither ever changes, since copies of a mechanism share them between threads.
#pragma once

#include "model/core/formula.h"
#include "model/solver/equations.h"
#include "model/solver/notice.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mw {

/// Takes a force on one coordinate, and the part that bears it.
using ForceVisitor = std::function<void(Id bearer, Slot slot, double force)>;

/// A constant, or a formula of time in its place.
class Magnitude {
public:
    /// An empty `formula` leaves the constant.
    Magnitude(double constant, const std::string& formula);

    /// Where the formula has no finite value, it blames `owner` and gives zero.
    double at(double t, Id owner, Notices& notices) const;
    bool is_formula() const { return formula_.has_value(); }
    void set_constant(double constant) { constant_ = constant; }

private:
    double constant_;
    std::optional<Formula> formula_;
};

/// Pushes from outside as time goes by. Its work counts as put in.
class Load {
public:
    /// Loads are added up in this order, so that rounding does not depend on how a scene interleaves the two.
    enum class Effect { force, torque };

    virtual ~Load() = default;

    Id owner() const { return owner_; }
    Effect effect() const { return effect_; }

    virtual void for_each_force(const Vector& q, double t, Notices& notices, const ForceVisitor& visit) const = 0;
    virtual bool has_formula() const = 0;
    /// The same load with the value that a script gives it, or null if it takes none.
    virtual std::shared_ptr<const Load> commanded(Vec2 /*value*/) const { return nullptr; }

protected:
    Load(Id owner, Effect effect) : owner_(owner), effect_(effect) {}

private:
    Id owner_;
    Effect effect_;
};

/// A passive part of the mechanism that pulls two points together, and stores energy or loses it.
class ForceElement {
public:
    /// How its tension grows with its length, and with the rate of that.
    struct Slopes {
        double stiffness = 0;
        double damping = 0;
    };

    virtual ~ForceElement() = default;

    Id owner() const { return owner_; }
    PointPair ends() const { return ends_; }
    Vec2 span(const Vector& q) const { return offset_between(ends_.a, ends_.b, q); }
    void for_each_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const;

    /// The tension.
    virtual double effort(const Vector& q, const Vector& v) const = 0;
    virtual double potential_energy(const Vector& q) const = 0;
    virtual double lost_power(const Vector& q, const Vector& v) const = 0;
    virtual Slopes slopes() const = 0;

protected:
    ForceElement(Id owner, PointPair ends) : owner_(owner), ends_(ends) {}

private:
    Id owner_;
    PointPair ends_;
};

struct AppliedForces {
    Vec2 gravity;
    /// Its force on each coordinate.
    Vector weight;
    /// Adds the force -damping · M v.
    double damping = 0;
    std::vector<std::shared_ptr<const Load>> loads;
    std::vector<std::shared_ptr<const ForceElement>> elements;

    void for_each_load_force(const Vector& q, double t, Notices& notices, const ForceVisitor& visit) const;
    void for_each_element_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const;
    /// Sets `forces` to the sum of all but that of `damping`.
    void total(const Vector& q, const Vector& v, double t, Notices& notices, Vector& forces) const;
};

} // namespace mw
