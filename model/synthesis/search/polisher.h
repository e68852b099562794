// Improves a linkage and its timing together, by damped least squares.
#pragma once

#include "model/synthesis/search/limits.h"

namespace mw {

struct Strictness {
    /// Crank angles at which the limits are looked at.
    size_t steps;
    /// How far inside each wish it aims.
    double margin;
    /// Of a broken wish, relative to the error.
    double weight;
};

/// It keeps its working memory from one linkage to the next.
class Polisher {
public:
    Polisher(const SearchTarget& target, const Strictness& strictness);

    void start(const LinkageFit& fit);
    /// Takes up to `steps` steps. Returns false once they gain less than a share `least_gain` of the score.
    bool improve(int steps, double least_gain);
    const LinkageFit& fit() const { return now_.fit; }
    /// How many linkages it has scored.
    uint64_t tried() const { return tried_; }

private:
    static constexpr size_t most_unknowns = most_dimensions + 6 + 2;
    using Unknowns = std::array<double, most_unknowns>;
    using Normal = std::array<std::array<double, most_unknowns + 1>, most_unknowns + 1>;

    struct State {
        LinkageFit fit;
        LinkageLimits limits;
        std::vector<Spots<double>> cranks;
        std::vector<Postures<double>> postures;
        std::vector<Spots<double>> pens;
        std::array<Postures<double>, 3> at_limits;
        std::vector<double> excesses;
        double error = 0;
        /// The sums of the squared excesses of each sort.
        Penalties breaches;
    };

    void evaluate(State& state);
    void differentiate();
    void differentiate_limits();
    void set_column(size_t column, size_t block, const Spots<double>& change, double factor);
    Penalties penalties() const;
    void loosen_turns(double damping);
    Normal normal_equations(double damping);
    bool solve(const Normal& normal, double damping, Unknowns& step) const;
    void take(const Unknowns& step);
    bool step_down();

    const SearchTarget& target_;
    Strictness strictness_;
    size_t blocks_;
    size_t unknowns_ = 0;
    double damping_ = 0;
    uint64_t tried_ = 0;
    State now_;
    State next_;
    /// The points and the roots of their weights, in blocks. Spare lanes weigh nothing.
    std::vector<Spots<double>> points_;
    std::vector<Lanes<double>> roots_;
    /// The pen's direction at each point, and its weighted speed.
    std::vector<Spots<double>> tangents_;
    std::vector<Lanes<double>> speeds_;
    /// A column for each unknown, and then the residual; x is along the tangent, y across it.
    std::vector<Spots<double>> columns_;
    /// The share of a point's miss along the tangent that changing its own turn does not take up.
    std::vector<Lanes<double>> held_;
    /// The change of each turn for a miss of 1 along the tangent.
    std::vector<Lanes<double>> yields_;
    std::vector<Unknowns> limit_slopes_;
    Unknowns scales_{};
};

} // namespace mw
