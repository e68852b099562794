// A set of constraints on a vector of coordinates, and the linear algebra of meeting them all together.
//
// Every correction solves (εM + JᵀJ) dq = -JᵀC. That is the same step as -M⁻¹Jᵀ(J M⁻¹ Jᵀ + ε)⁻¹ C, the regularised
// projection in the metric M, but the matrix has the pattern of the mechanism itself: a crank with a thousand legs
// adds two long rows instead of a dense block, and M may couple coordinates.
#pragma once

#include "model/solver/equations.h"
#include "model/solver/reduction.h"
#include "model/solver/sparse_ldlt.h"

#include <mutex>

namespace mw {

class System {
public:
    /// What counts as the smallest correction: the least kinetic energy, or the least distance.
    enum class Metric { mass, uniform };

    /// The matrix is laid out only when it is first needed, which a mechanism in closed form may never come to.
    explicit System(Equations equations, Reduction reduction = {});

    /// The coordinates, known ones included.
    Vector q;
    /// Their targets and activity change as the system runs; their terms do not.
    std::vector<SumRow> sums;

    /// Whether a distance says only what another does, and so has no part in the matrix.
    bool is_repeat(size_t row) const { return std::ranges::binary_search(structure_->reduction.repeats, row); }
    bool is_reduced() const { return !structure_->reduction.dependents.empty(); }
    const Equations& equations() const { return structure_->equations; }
    double size() const { return equations().size; }
    double heaviest() const { return laid_out().heaviest; }
    /// The mass that the metric adds to each coordinate, since a weightless joint would have no defined motion.
    const Vector& padding() const { return laid_out().padding; }
    /// The unknowns that have a mass, or move with a body that has.
    const std::vector<Slot>& weighty() const { return laid_out().weighty; }
    /// A residual that needs no more work, and one that is still good enough where convergence stalls.
    double tight() const { return structure_->tight; }
    double acceptable() const { return 100 * structure_->tight; }

    /// Works out the residuals at `q` and returns the largest; infinity if any is not finite.
    double evaluate();
    const Vector& residuals() const { return residuals_; }
    double squared_residual() const;
    /// Takes the gradients at `q` and factorises. `damping` is added to the diagonal.
    void linearise(Metric metric, double damping = 0);
    /// The same in the mass metric, with `ties` added to εM. Each joins the ends of a distance, or coordinates that
    /// are `tied`.
    void linearise(std::span<const Tie> ties);

    /// How often it has been factorised.
    size_t factorisations() const { return factorisations_; }

    // From here to `pivots`, it must have been linearised.

    /// Moves `q` along the last gradients to cancel the last residuals.
    void correct();
    /// Changes `v` as little as possible to agree with the rows' rates. `impulse`, if given, is applied as well. With a
    /// `lead`, the rows' curvature is allowed for, so that they agree that much later.
    void project_velocity(Vector& v, const Vector* impulse = nullptr, double lead = 0);
    /// The matrix holds εM to only seven digits. With this on, `project_velocity` solves twice to get them all back.
    void set_refining(bool on) { is_refining_ = on; }
    /// The same with no impulse, for a `q` that has moved a little since the last gradients were taken.
    void correct_velocity(Vector& v);
    /// The motion that `load` causes when the rows' targets stand still. Its scale depends on the metric.
    Vector response(const Vector& load);
    /// K⁻¹ (load - Jᵀ rows), where K is the matrix that was last factorised.
    Vector solve(const Vector& load, const Vector& rows);
    std::span<const double> pivots() { return matrix_.pivots(); }

    /// At the last gradients, which must have been taken: J v, and Jᵀ weights.
    Vector row_rates(const Vector& v) const;
    Vector slot_sums(const Vector& weights) const;
    /// Calls `visit(slot, gradient)` for each entry of a row.
    template <class Visit>
    void for_each_entry(size_t row, const Visit& visit) const {
        for (uint32_t i = structure_->row_starts[row]; i < structure_->row_starts[row + 1]; ++i)
            visit(structure_->entry_slots[i], gradients_[i]);
    }
    size_t row_count() const { return first_sum() + sums.size(); }
    size_t first_sum() const { return equations().distances.size() + 2 * equations().placements.size(); }
    /// ε, by which `response` multiplies its load.
    double regularisation() const { return load_scale_; }

    /// The number of independent motions that the active rows allow at `q`, to within `slack`. Spoils the last
    /// factorisation.
    int nullity(double slack = 1e-6);
    /// Activates the one-sided rows that `q` breaks, and says whether there were any.
    bool press_limits();
    /// Deactivates all one-sided rows, and says whether any was active.
    bool release_limits();
    /// Makes `q` the reference from which directions are unwrapped.
    void accept();
    /// Whether the gradient of any term jumps, and whether an active one does so on the way from `before` to `q`.
    bool has_corners() const { return structure_->has_corners; }
    bool passes_corner(const Vector& before) const;
    /// The most that `motion` turns any bar, or any line that a term is measured against, in radians.
    double turn_of(const Vector& motion) const;
    /// The parts whose rows carry a noticeable share of the last residuals.
    std::vector<Id> blame() const;

private:
    struct Product {
        uint32_t first;
        uint32_t second;
        uint32_t place;
    };

    /// One of a row that has dependents.
    struct WeightedProduct {
        Product product;
        double weight;
    };

    /// All that never changes, shared between copies. J is stored by rows.
    struct Structure {
        Equations equations;
        Reduction reduction;
        double tight = 0;
        bool has_corners = false;
        /// All below is written once, under this flag.
        std::once_flag laying_out;
        /// With its pattern, and no values yet.
        SparseLdlt matrix;
        double heaviest = 0;
        /// What the mass metric is multiplied by.
        double mass_scale = 0;
        /// The slot of each unknown, in the matrix's order.
        std::vector<Slot> unknowns;
        /// The other way round, with -1 for a known coordinate, and -2 - i for dependent i.
        std::vector<int> columns;
        std::vector<uint32_t> row_starts;
        std::vector<Slot> entry_slots;
        std::vector<Product> products;
        std::vector<WeightedProduct> weighted_products;
        std::vector<uint32_t> diagonal;
        Vector mass_values;
        Vector padding;
        std::vector<Slot> weighty;

        /// Calls `visit(column, weight)` for the unknowns that move a coordinate.
        template <class Visit>
        void for_each_column(Slot slot, const Visit& visit) const {
            if (columns[slot] >= 0)
                visit(columns[slot], 1.0);
            if (columns[slot] < -1)
                for (const auto& [other, weight] : reduction.dependents[static_cast<size_t>(-2 - columns[slot])].shares)
                    if (columns[other] >= 0)
                        visit(columns[other], weight);
        }
        /// Calls `visit(entry, weight)` for the entries of the upper triangle that couple two coordinates.
        template <class Visit>
        void for_each_coupling(Slot first, Slot second, const Visit& visit) const {
            for_each_column(first, [&](int row, double row_weight) {
                for_each_column(second, [&](int column, double weight) {
                    if (row <= column)
                        visit(SparseLdlt::Entry{row, column}, row_weight * weight);
                });
            });
        }
    };

    static void list_entries(Structure& structure);
    /// Calls `visit(entry, first, second, weight)` for each product of two gradients that JᵀJ takes.
    template <class Visit>
    static void for_each_product(const Structure& structure, const Visit& visit);
    static std::vector<SparseLdlt::Entry> pattern_of(const Structure& structure);
    static void order_unknowns(Structure& structure);
    static void weigh(Structure& structure);
    const Structure& laid_out() const;
    /// Makes room for the gradients and the matrix.
    void prepare();
    void take_gradients();
    void factorise(double diagonal, bool with_mass, std::span<const Tie> ties = {});
    void add_to_matrix(Slot first, Slot second, double value);
    void add_to_matrix(const Tie& tie);
    void solve_twice_into(Vector& out, Vector rows);
    /// out += K⁻¹ (load_ - Jᵀ rows)
    void solve_into(Vector& out, const Vector& rows);

    std::shared_ptr<Structure> structure_;
    SparseLdlt matrix_;
    double load_scale_ = 0;
    bool is_prepared_ = false;
    bool is_refining_ = false;
    size_t factorisations_ = 0;
    Vector gradients_;
    Vector residuals_;
    Vector row_scratch_;
    Vector load_;
    Vector solution_;
};

} // namespace mw
