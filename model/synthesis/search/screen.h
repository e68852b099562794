// A quick first look at many proportions: for a guessed timing, the best place, size and pen are a linear problem.
#pragma once

#include "model/synthesis/search/fit.h"
#include "model/synthesis/search/target.h"

namespace mw {

/// Keeps the best of the proportions that it is shown, each tried from 32 starting angles of its crank.
class LinkageScreen {
public:
    /// `turns` rise from 0. Each link adds `thrift` times its squared length to the score.
    LinkageScreen(const SearchTarget& target, std::vector<double> turns, double direction, double thrift);

    void look_at(const Proportions& proportions);
    /// With a score of infinity if there was none.
    LinkageFit best() const;

private:
    static constexpr size_t steps = 32;

    /// The target when the crank has gone a whole number of steps.
    struct Sample {
        size_t step;
        float weight;
        /// From their centre, times the weight.
        float x;
        float y;
    };

    double outside_region(const Linkage& linkage) const;

    const SearchTarget& target_;
    std::vector<double> turns_;
    double thrift_;
    std::array<Spots<float>, steps / lane_count> cranks_{};
    std::vector<Sample> samples_;
    Vec2 centre_;
    double variance_ = 0;
    Linkage best_;
    double best_score_ = infinity;
    size_t best_start_ = 0;
};

} // namespace mw
