// Terms, and the rows that are sums of them. A kind of term is a subclass of Measure in a file of its own in terms/.
#pragma once

#include "model/core/id.h"
#include "model/solver/coordinates.h"

#include <array>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

namespace mw {

/// A point, and the part that bears a term's force there. Only the analysis asks for the bearer.
struct TermPoint {
    Point point;
    Id bearer;
};

/// A smooth function f(q) of a few coordinates. It never changes, since copies of a system share it between threads.
class Measure {
public:
    static constexpr size_t most_inputs = 16;

    struct Input {
        Slot slot = 0;
        Id bearer;
    };
    /// A motion turns a line by about |travel| / |arm| radians.
    struct LineTurn {
        Vec2 travel;
        Vec2 arm;
    };

    virtual ~Measure() = default;

    /// The coordinates that f depends on. One may come up more than once, and then its gradients add up.
    std::span<const Input> inputs() const { return inputs_; }

    virtual double value(const Vector& q) const = 0;
    /// Writes weight · ∂f/∂q to `out`, one number for each input.
    virtual void gradient(const Vector& q, double weight, std::span<double> out) const = 0;
    /// vᵀ (∂²f/∂q²) v: the second derivative in time while the coordinates move steadily at `v`.
    virtual double curvature(const Vector& q, const Vector& v) const = 0;
    /// How far `motion` turns the line that f is measured against. Steps are kept short enough for that to be small.
    virtual LineTurn line_turn(const Vector& q, const Vector& motion) const = 0;
    /// Follows each step that is kept. A measure that has to remember which branch it is on notes that in a known
    /// coordinate of its own.
    virtual void accept(Vector& /*q*/) const {}
    /// Whether its gradient jumps anywhere. If so, `run_at` numbers the smooth runs in between.
    virtual bool has_corners() const { return false; }
    virtual int run_at(const Vector& /*q*/) const { return 0; }

protected:
    /// Its inputs are the x and y of each point in turn, and then `others`.
    explicit Measure(std::initializer_list<TermPoint> points, const std::vector<Input>& others = {});
    /// Writes the gradients by the points.
    static void write(std::span<double> out, std::initializer_list<Vec2> gradients);

private:
    std::vector<Input> inputs_;
};

/// weight · f(q)
struct Term {
    std::shared_ptr<const Measure> measure;
    double weight = 1;
    /// Set where f is just this coordinate, as all the terms of a gear train are. It spares them the virtual calls.
    std::optional<Slot> coordinate;

    Term times(double factor) const { return {measure, weight * factor, coordinate}; }
    double value(const Vector& q) const { return weight * (coordinate ? q[*coordinate] : measure->value(q)); }
    /// Writes one number for each input, and returns the end of what it wrote.
    double* write_gradient(const Vector& q, double* out) const {
        if (coordinate) {
            *out = weight;
            return out + 1;
        }
        const size_t count = measure->inputs().size();
        measure->gradient(q, weight, {out, count});
        return out + count;
    }
    /// The gradient times `v`.
    double rate(const Vector& q, const Vector& v) const;
    double curvature(const Vector& q, const Vector& v) const { return weight * measure->curvature(q, v); }

    /// Calls `visit(bearer, slot, gradient)` for each input.
    template <class Visit>
    void for_each_slot(const Vector& q, const Visit& visit) const {
        const std::span<const Measure::Input> inputs = measure->inputs();
        std::array<double, Measure::most_inputs> gradient{};
        write_gradient(q, gradient.data());
        for (size_t i = 0; i < inputs.size(); ++i)
            visit(inputs[i].bearer, inputs[i].slot, gradient[i]);
    }
};

/// Σ terms = target, or a bound on that sum. The weights make the sum a length.
struct SumRow {
    /// A row that is `sticking` holds only through the steps in which its friction does.
    enum class Sense { equal, at_least, at_most, sticking };

    std::vector<Term> terms;
    double target = 0;
    /// The target's speed.
    double rate = 0;
    Sense sense = Sense::equal;
    /// A one-sided row is active only while it is pressed against.
    bool active = true;

    double value(const Vector& q) const;
    /// value - target, or nothing once that is down to the rounding error of the terms, which grows as angles wind up.
    double residual(const Vector& q) const;
    /// How fast the value changes with the motion `v`.
    double rate_at(const Vector& q, const Vector& v) const;
    double curvature(const Vector& q, const Vector& v) const;
    /// Adds a force along it.
    void push(const Vector& q, double force, Vector& forces) const;

    /// Of a one-sided row: the sign of a change that goes into its bound, and how far `q` is beyond that.
    double inward() const { return sense == Sense::at_most ? 1 : -1; }
    double overshoot(const Vector& q) const {
        return sense == Sense::sticking ? -infinity : (value(q) - target) * inward();
    }
};

} // namespace mw
