// A set of constraints on a vector of coordinates, and the linear algebra of meeting them all together.
//
// Every correction solves (εM + JᵀJ) dq = -JᵀC. That is the same step as -M⁻¹Jᵀ(J M⁻¹ Jᵀ + ε)⁻¹ C, the regularised
// projection in the metric M, but the matrix has the pattern of the mechanism itself: a crank with a thousand legs
// adds two long rows instead of a dense block, and M may couple coordinates.
#pragma once

#include "model/scene/id.h"
#include "model/solver/rows.h"
#include "model/solver/sparse_ldlt.h"

namespace mw {

struct MassEntry {
    Slot row = 0;
    Slot column = 0;
    double mass = 0;
};

/// The rows and masses of a system, as its compiler collects them. Each row remembers the part that it comes from.
struct Equations {
    Vector start;
    std::vector<bool> known;
    std::vector<DistanceRow> distances;
    std::vector<PlacementRow> placements;
    std::vector<SumRow> sums;
    std::vector<Id> distance_owners;
    std::vector<Id> placement_owners;
    std::vector<Id> sum_owners;
    /// Both triangles of the symmetric mass matrix.
    std::vector<MassEntry> masses;
    /// The length that tolerances are relative to.
    double size = 1;

    Slot add_coordinate(double value, bool is_known);
    Point add_point(Vec2 position, bool is_known);
    void add(DistanceRow row, Id owner);
    void add(PlacementRow row, Id owner);
    size_t add(SumRow row, Id owner);
    void add_mass(Point point, double mass);
    /// A term for the angle from `a` to `b`.
    Term direction(Point a, Point b);
};

class System {
public:
    /// What counts as the smallest correction: the least kinetic energy, or the least distance.
    enum class Metric { mass, uniform };

    explicit System(Equations equations);

    /// The coordinates, known ones included.
    Vector q;
    /// Their targets and activity change as the system runs; their terms do not.
    std::vector<SumRow> sums;

    const Equations& equations() const { return shape_->equations; }
    double size() const { return equations().size; }
    double heaviest() const { return shape_->heaviest; }
    /// A residual that needs no more work, and one that is still good enough where convergence stalls.
    double tight() const { return shape_->tight; }
    double acceptable() const { return 100 * shape_->tight; }

    /// Works out the residuals at `q` and returns the largest; infinity if any is not finite.
    double evaluate();
    double squared_residual() const;
    /// Takes the gradients at `q` and factorises. `damping` is added to the diagonal.
    void linearise(Metric metric, double damping = 0);
    /// Moves `q` along the last gradients to cancel the last residuals.
    void correct();
    /// Changes `v` as little as possible to agree with the rows' rates. `impulse`, if given, is applied as well.
    void project_velocity(Vector& v, const Vector* impulse = nullptr);
    /// The motion that `load` causes when the rows' targets stand still. Its scale depends on the metric.
    Vector response(const Vector& load);
    std::span<const double> pivots() { return matrix_.pivots(); }

    /// The number of independent motions that the active rows allow at `q`. Spoils the last factorisation.
    int nullity();
    /// Activates the one-sided rows that `q` breaks, and says whether there were any.
    bool press_limits();
    /// Deactivates all one-sided rows, and says whether any was active.
    bool release_limits();
    /// Makes `q` the reference from which directions are unwrapped.
    void accept();
    /// The most that `motion` turns any bar or guide, in radians.
    double turn_of(const Vector& motion) const;
    /// The parts whose rows carry a noticeable share of the last residuals.
    std::vector<Id> blame() const;

private:
    struct Product {
        uint32_t first;
        uint32_t second;
        uint32_t place;
    };

    /// All that never changes, shared between copies. J is stored by rows.
    struct Shape {
        Equations equations;
        double tight = 0;
        double heaviest = 0;
        /// What the mass metric is multiplied by.
        double mass_scale = 0;
        /// The slot of each unknown, in the matrix's order.
        std::vector<Slot> unknowns;
        std::vector<uint32_t> row_starts;
        std::vector<Slot> entry_slots;
        std::vector<Product> products;
        std::vector<uint32_t> diagonal;
        Vector mass_values;
    };

    static void list_entries(Shape& shape);
    void order_unknowns(Shape& shape);
    void weigh(Shape& shape, const std::vector<int>& columns);
    void take_gradients();
    void factorise(double diagonal, bool with_mass);
    /// out += K⁻¹ (load_ - Jᵀ rows)
    void solve_into(Vector& out, const Vector& rows);
    size_t first_sum() const { return residuals_.size() - sums.size(); }

    std::shared_ptr<const Shape> shape_;
    SparseLdlt matrix_;
    double load_scale_ = 0;
    Vector gradients_;
    Vector residuals_;
    Vector row_scratch_;
    Vector load_;
    Vector solution_;
};

} // namespace mw
