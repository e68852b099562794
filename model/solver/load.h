// All that pushes on a mechanism apart from its constraints. A kind of load or force element is a subclass in a file of
// its own in terms/. Neither ever changes, since copies of a mechanism share them between threads.
#pragma once

#include "model/core/formula.h"
#include "model/solver/equations.h"
#include "model/solver/friction.h"
#include "model/solver/instant.h"
#include "model/solver/notice.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mw {

/// Takes a force on one coordinate, and the part that bears it.
using ForceVisitor = std::function<void(Id bearer, Slot slot, double force)>;

/// A constant, or in its place a formula of the time and of what sensors read.
class Magnitude {
public:
    explicit Magnitude(double constant) : constant_(constant) {}
    /// `sensors` has the place of one for each of the formula's inputs.
    Magnitude(Formula formula, std::vector<size_t> sensors, bool reads_speed)
        : formula_(std::move(formula)), sensors_(std::move(sensors)), reads_speed_(reads_speed) {}

    /// Where the formula has no finite value, it blames `owner` and gives zero.
    double at(const Instant& now, Id owner, Notices& notices) const;
    bool reads_time() const { return formula_ && formula_->uses_variable(); }
    bool reads_speed() const { return reads_speed_; }
    void set_constant(double constant) { constant_ = constant; }

private:
    double constant_ = 0;
    std::optional<Formula> formula_;
    std::vector<size_t> sensors_;
    bool reads_speed_ = false;
};

/// Pushes from outside. Its work counts as put in. Its value is a force, or has a torque as its x.
class Load {
public:
    /// Loads are added up in this order, so that rounding does not depend on how a scene interleaves the two.
    enum class Effect { force, torque };
    /// It acts always, or only while its part moves against it, or only while that does not.
    enum class Duty { always, resisting, driving };

    virtual ~Load() = default;

    Id owner() const { return owner_; }
    Effect effect() const { return effect_; }
    Duty duty() const { return duty_; }

    /// Zero while it is off duty.
    Vec2 value(const Instant& now, Notices& notices) const;
    bool depends_on_speed() const { return duty_ != Duty::always || reads_speed(); }

    /// Whether or not it is on duty.
    virtual Vec2 full_value(const Instant& now, Notices& notices) const = 0;
    virtual void for_each_force(const Vector& q, Vec2 value, const ForceVisitor& visit) const = 0;
    virtual bool reads_time() const = 0;
    /// The same load with the value that a script gives it, or null if it takes none.
    virtual std::shared_ptr<const Load> commanded(Vec2 /*value*/) const { return nullptr; }

protected:
    Load(Id owner, Effect effect, Duty duty) : owner_(owner), effect_(effect), duty_(duty) {}

private:
    virtual bool reads_speed() const = 0;

    Id owner_;
    Effect effect_;
    Duty duty_;
};

/// One for each of a mechanism's loads.
using LoadValues = std::vector<Vec2>;

/// A passive part of the mechanism that resists a change in some length, and stores energy or loses it.
class ForceElement {
public:
    /// How its tension grows with its length, and with the rate of that.
    struct Slopes {
        double stiffness = 0;
        double damping = 0;
    };

    virtual ~ForceElement() = default;

    Id owner() const { return owner_; }
    void for_each_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const {
        for_each_pull(q, effort(q, v), visit);
    }

    /// The tension. What its part reports is that times the lever.
    virtual double effort(const Vector& q, const Vector& v) const = 0;
    virtual double lever() const { return 1; }
    virtual double potential_energy(const Vector& q) const = 0;
    virtual double lost_power(const Vector& q, const Vector& v) const = 0;
    virtual Slopes slopes() const = 0;

    virtual std::vector<Slot> slots() const = 0;
    virtual void for_each_pull(const Vector& q, double tension, const ForceVisitor& visit) const = 0;
    virtual double lengthening(const Vector& q, const Vector& motion) const = 0;
    /// In radians, or as a share of its length: how far `motion` takes it from what `tie` holds for.
    virtual double turn_of(const Vector& q, const Vector& motion, double size) const = 0;
    /// Adds the most force that `motion` could take, if its slope were `weight`.
    virtual void resist(const Vector& q, const Vector& motion, double weight, Vector& forces) const = 0;
    virtual Tie tie(const Vector& q, double along, double tension, double size) const = 0;
    /// As for a Measure.
    virtual void accept(Vector& /*q*/) const {}

protected:
    explicit ForceElement(Id owner) : owner_(owner) {}

private:
    Id owner_;
};

struct AppliedForces {
    /// The acceleration of gravity at each coordinate, and its force there.
    Vector fall;
    Vector weight;
    /// Adds the force -damping · M v.
    double damping = 0;
    std::vector<std::shared_ptr<const Load>> loads;
    std::vector<std::shared_ptr<const ForceElement>> elements;
    std::vector<Sensor> sensors;
    std::vector<Friction> frictions;
    std::vector<Contact> contacts;

    bool depend_on_speed() const;
    void evaluate(const Instant& now, Notices& notices, LoadValues& values) const;
    void for_each_load_force(const Vector& q, const LoadValues& values, const ForceVisitor& visit) const;
    void for_each_element_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const;
    /// Sets `forces` to the sum of all but those of `damping` and friction.
    void total(const Vector& q, const Vector& v, const LoadValues& values, Vector& forces) const;
};

} // namespace mw
