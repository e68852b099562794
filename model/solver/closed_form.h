// As much of a system as its drives fix one piece after another, as a list of steps that need no iteration.
#pragma once

#include "model/solver/closed_steps.h"
#include "model/solver/integrator.h"

namespace mw {

/// Some of a system's rows, by their places in its lists.
struct RowChoice {
    std::vector<uint32_t> distances;
    std::vector<uint32_t> placements;
    std::vector<uint32_t> sums;
};

/// It never changes, since copies of a mechanism share it between threads. Nothing here allocates.
struct ClosedForm {
    /// A term that the steps read or leave to be checked, and that is measured against a line which they move.
    struct Sighting {
        std::shared_ptr<const Measure> measure;
        /// Of the line, as it was at first.
        double length = 0;
    };

    std::vector<ClosedStep> steps;
    /// The coordinates that are known, or that a step works out.
    std::vector<bool> settled;
    /// The steps leave no coordinate open.
    bool is_whole = false;
    /// The rows that the steps do not meet of themselves: stops, redundant rows, and those of the open coordinates.
    RowChoice spare;
    std::vector<Sighting> sightings;
    /// Copies of those among the steps.
    std::vector<CrankStep> cranks;

    /// Moves the settled coordinates on from `before` to meet the targets. At a singular pose it stops, and leaves them
    /// of no use.
    Clearance place(const Vector& before, System& system) const;
    /// Gives the settled coordinates the velocities that agree with the rows' rates.
    void find_velocities(const System& system, Vector& v) const;
    /// Whether the spare rows hold, and no stop is passed.
    bool meets_spare_rows(const System& system) const;
    /// What System::accept does, without working out again the angles that are given.
    void accept(System& system) const;
};

/// Whether a move starts or ends too near a singular pose, or beyond a limit.
bool is_singular(const Clearance& clearance);
/// A move is taken if it is sure to have stayed on its assembly, and fails if it is singular.
StepOutcome judge(const Clearance& clearance);
/// By what factor the next move can be longer than this one, with some room to spare.
double room_after(const Clearance& clearance);

/// For the rows that are active in `system`, which must be assembled.
ClosedForm decompose(const System& system);
/// The equations that are left to solve once the steps have placed what they can. The sums keep their places.
Equations remainder_of(const Equations& equations, const ClosedForm& form);

} // namespace mw
