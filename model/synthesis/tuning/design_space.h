// All the mechanisms that have the parts of a given one and keep its locks.
//
// A design is the place of every joint in the start pose, and the radius of one gear of each train. Links take their
// lengths from it, so every design is assembled. What must still hold is a set of equations: locked lengths, sliders on
// their rails, gears in mesh, and parallelograms. A step is taken along them and then corrected onto them.
#pragma once

#include "model/solver/coordinates.h"
#include "model/synthesis/tuning/dimensions.h"

namespace mw {

class DesignSpace {
public:
    /// `mechanism` has the anatomy's members, assembled. The locks are those in force.
    DesignSpace(const Scene& mechanism, const Anatomy& anatomy, const Locks& locks);

    const Vector& start() const { return start_; }
    Point point_of(JointRef joint) const { return joints_.at(joint); }
    /// The unit steps, at right angles to one another, that keep the equations to first order.
    std::vector<Vector> directions(const Vector& design) const;
    /// The nearest design that keeps them, if there is one nearby.
    std::optional<Vector> corrected(Vector design) const;
    /// Gives a design to a copy of the mechanism, or of some of its objects. What is locked is not touched.
    void apply(const Vector& design, Scene& scene) const;

private:
    /// A length, which is zero where it holds.
    using Equation = std::function<double(const Vector&)>;
    struct Train {
        Slot radius = 0;
        std::vector<Ref<Gear>> gears;
    };
    class Builder;

    Vector gradient(const Equation& equation, Vector design) const;

    double size_;
    Vector start_;
    /// The slots that may change.
    std::vector<Slot> free_;
    std::map<Id, Point> joints_;
    /// Those that may change their size.
    std::vector<Train> trains_;
    std::vector<Ref<Link>> links_;
    std::vector<Equation> equations_;
    /// Those that followed from the others at the start. They are only checked.
    std::vector<Equation> repeats_;
};

/// Adds `factor` times `step` to `vector`.
void add_scaled(Vector& vector, const Vector& step, double factor);
double inner_product(const Vector& a, const Vector& b);

} // namespace mw
