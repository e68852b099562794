// How parts tell the solver about themselves: each adds its coordinates, rows, masses, drives and loads to a blueprint.
//
// Parts are known only by their ids. Coordinates and rows are numbered in the order in which they are first asked for,
// and rounding follows that order.
#pragma once

#include "model/solver/blueprint.h"

#include <functional>

namespace mw {

/// A joint, to the solver.
struct Particle {
    Vec2 position;
    bool fixed = false;
    double mass = 0;
    Vec2 velocity;
};

/// What holds for all the parts of a blueprint.
struct Conditions {
    /// The length that tolerances are relative to.
    double size = 1;
    Vec2 gravity;
    double damping = 0;
    int substeps = 1;
    /// What each joint weighs where nothing else has any mass, so that forces can still move it.
    double token_mass = 1;
};

/// A list of plain ids from one of references.
template <class References>
std::vector<Id> ids_of(const References& references) {
    return {references.begin(), references.end()};
}

class BlueprintBuilder {
public:
    /// Whether a real part does a row's work. See AuxiliaryRows.
    enum class Role { real, auxiliary };

    BlueprintBuilder(const Conditions& conditions, std::function<Particle(Id)> particle_of);

    /// All that is added from now on belongs to `part`. Parts come in the order of their ids.
    void begin(Id part);
    Id owner() const { return blueprint_.layout.members.back(); }
    Blueprint finish() &&;

    /// Says why the design cannot work, which keeps its island still and shows `parts` in red.
    void refuse(std::string reason, std::vector<Id> parts);

    double size() const { return conditions_.size; }
    /// A distance that is only rounding error, and so gives no direction.
    double negligible() const { return 1e-10 * size(); }
    Particle particle(Id joint) const { return particle_of_(joint); }
    Vec2 position(Id joint) const { return particle(joint).position; }
    /// A term's value in the pose that the parts start in.
    double start_value(const Term& term) const { return term.value(blueprint_.equations.start); }

    // Coordinates

    /// The same point whenever it is asked for. It comes with the joint's own mass.
    Point point(Id joint);
    TermPoint term_point(Id joint, Id bearer) { return {point(joint), bearer}; }
    /// The same rotor whenever it is asked for.
    Rotor rotor(Id part, double angle, double radius, bool held);
    /// For a kind of term that needs coordinates of its own.
    Equations& equations() { return blueprint_.equations; }

    // Rows. Those that return a number give the row's place among the sums.

    void keep_apart(Point a, Point b, double length, Role role = Role::real);
    size_t keep_at(std::vector<Term> terms, double target, Role role = Role::real);
    /// Keeps the sum at its start value.
    size_t hold(std::vector<Term> terms);
    size_t add_stop(std::vector<Term> terms, SumRow::Sense sense, double target);
    void keep_between(const Term& term, double low, double high);
    /// See Seat. If it starts seated, assembly brings the parts onto it.
    size_t add_seat(std::vector<Term> terms, SumRow::Sense sense, double target, bool is_seated, Id lifter = {});
    /// A bar of `length` from `a` to `b` that carries the other joints where they are now.
    void add_body(Id a, Id b, double length, std::span<const Id> joints);
    /// Holds joints rigid around the bar from the first to their far end, which it returns.
    Id add_body(std::span<const Id> joints);
    /// The joint farthest from the first, or nothing if all are in one place.
    Id far_end(std::span<const Id> joints) const;

    // Masses

    void add_mass(Id joint, double mass);
    /// A rigid body on the bar from `a` to `b`, with `centre` and `spread` as for Equations::add_mass.
    void add_mass(Id a, Id b, Vec2 centre, double mass, double spread);
    void add_inertia(Rotor rotor, double inertia);
    /// Says that a body with mass takes the joint along, so that it needs none of its own.
    void carry(Id joint);

    // Drives, forces and what is measured

    /// Moves the sum of `terms` on from its start value. It fills in the drive's id and row.
    void add_drive(std::vector<Term> terms, Drive drive);
    void add(std::shared_ptr<const Load> load);
    void add(std::shared_ptr<const ForceElement> element);
    void add(Contact contact);
    /// What it reads goes to the end of its part's `Reading::metered`.
    void add(Pickup meter);
    /// `slip` is a length. It fills in the friction's row.
    void add_friction(std::vector<Term> slip, Friction friction);
    /// The place among the sensors of the one that will read what a formula calls `name`.
    size_t sense(const std::string& name);
    /// The owner's angle is that of the line from `a` to `b`.
    void count_turns(Id a, Id b);

private:
    void lend_token_masses();
    void add_gravity();

    Conditions conditions_;
    std::function<Particle(Id)> particle_of_;
    std::unordered_map<Id, Point> points_;
    Blueprint blueprint_;
};

} // namespace mw
